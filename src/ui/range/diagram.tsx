// What the side view and the muzzle's view have in common. Both draw in screen pixels.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FATES, fateOf } from '../../range/volley.ts';
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Impact } from '../../rules/state/events.ts';
import type { Unit } from '../../rules/state/unit.ts';
import type { Shape } from '../../world/shape.ts';

export interface DiagramSheet {
  readonly width: number;
  readonly height: number;
  /** Pixels in a rem. */
  readonly rem: number;
}

interface DiagramProps {
  readonly title: string;
  readonly draw: (sheet: DiagramSheet) => ComponentChildren;
}

export function Diagram({ title, draw }: DiagramProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<DiagramSheet>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      setSheet({ width, height, rem: parseFloat(getComputedStyle(document.documentElement).fontSize) });
    });
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <section class="panel diagram">
      <h3>{title}</h3>
      <div ref={frame}>
        <svg role="img" aria-label={title}>
          {sheet && draw(sheet)}
        </svg>
      </div>
    </section>
  );
}

export function boxPath({ left, top, right, bottom }: Box): string {
  return `M${left} ${top}H${right}V${bottom}H${left}Z`;
}

export function shapeClass({ kind, material, cover }: Shape): string {
  return `shape ${material ?? (kind === 'wall' ? 'stone' : cover < 1 ? 'hedge' : '')} ${cover < 1 ? 'porous' : ''}`;
}

/** Outlines that fill a body's box, 10 by 40 standing and 10 by 24 crouched. */
const BODIES = {
  standing: {
    height: 40,
    path: 'M3 0h4v1h1v4h-1v2h2v1h1v14h-1v18h-3v-16h-2v16h-3v-18h-1v-14h1v-1h2v-2h-1v-4h1z',
  },
  crouched: {
    height: 24,
    path: 'M3 0h4v1h1v4h-1v2h2v1h1v12h-1v4h-3v-5h-2v5h-3v-4h-1v-12h1v-1h2v-2h-1v-4h1z',
  },
} as const;

export function Body({ unit, box, faint }: { unit: Unit; box: Box; faint?: boolean }): JSX.Element {
  const { height, path } = BODIES[unit.stance];
  const scale = `${(box.right - box.left) / 10} ${(box.bottom - box.top) / height}`;
  return (
    <path
      class={`body ${unit.side} ${faint ? 'beside' : ''}`}
      d={path}
      transform={`translate(${box.left} ${box.top}) scale(${scale})`}
    />
  );
}

export function Cross({ at: { x, y }, size }: { at: Point; size: number }): JSX.Element {
  return (
    <path
      class="cross"
      d={`M${x - size} ${y - size}L${x + size} ${y + size}m0 ${-2 * size}L${x - size} ${y + size}`}
    />
  );
}

interface DotsProps {
  readonly impacts: readonly Impact[];
  readonly place: (impact: Impact) => Point;
}

export function Dots({ impacts, place }: DotsProps): JSX.Element {
  return (
    <>
      {FATES.map((fate) => {
        const points = impacts.filter((impact) => fateOf(impact) === fate).map(place);
        const path = points.map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join('');
        return <path key={fate} class={`dots ${fate}`} d={path} />;
      })}
    </>
  );
}
