import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** While `isOpen`, a press outside the element that is given the ref calls `close`. */
export function usePressElsewhere<T extends HTMLElement>(
  isOpen: boolean,
  close: () => void,
): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const onPress = ({ target }: PointerEvent): void => {
      if (!element.current?.contains(target as Node)) close();
    };
    addEventListener('pointerdown', onPress, true);
    return () => removeEventListener('pointerdown', onPress, true);
  }, [isOpen, close]);
  return element;
}
