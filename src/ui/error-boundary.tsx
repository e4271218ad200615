// Errors that nothing else catches end on the `trouble` screen. scripts/start-failure.ts stands behind this.
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import { Trouble } from './menus/notices.tsx';
import type { Screen } from './screen.ts';
import type { Screens } from './screens.ts';

interface Props {
  readonly screens: Screens;
  readonly onCrash: (thrown: unknown) => void;
  readonly children: ComponentChildren;
}

/** When its children fail to draw, it shows the error in their place until the screen changes. */
export function ErrorBoundary({ screens, onCrash, children }: Props): JSX.Element {
  const crashed = useRef<Screen | undefined>(undefined);
  useErrorBoundary((thrown: unknown) => {
    onCrash(thrown);
    crashed.current = screens.current.peek();
  });
  const screen = screens.current.value;
  if (screen !== crashed.current || screen.name !== 'trouble') return <>{children}</>;
  return (
    <main>
      <Trouble
        title={screen.title}
        problems={screen.problems}
        game={screen.game}
        onQuit={() => screens.show({ name: 'title' })}
        offersReload
      />
    </main>
  );
}

/** An error in a click or a key press leaves a fight as broken as one in a frame, and a load with no end. */
export function watchErrors(screens: Screens, onCrash: Props['onCrash']): void {
  addEventListener('error', ({ error }) => {
    if (error && ['battle', 'loading'].includes(screens.current.peek().name)) onCrash(error);
  });
}
