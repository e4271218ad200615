// Errors that nothing else catches end on the `trouble` screen. scripts/start-failure.ts stands behind this.
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import type { App } from './app.ts';
import { Trouble } from './menus/notices.tsx';
import type { Screen } from './screen.ts';

/** When its children fail to draw, it shows the error in their place until the screen changes. */
export function ErrorBoundary({ app, children }: { app: App; children: ComponentChildren }): JSX.Element {
  const crashed = useRef<Screen | undefined>(undefined);
  useErrorBoundary((thrown: unknown) => {
    app.crash(thrown);
    crashed.current = app.screen.peek();
  });
  const screen = app.screen.value;
  if (screen !== crashed.current || screen.name !== 'trouble') return <>{children}</>;
  return (
    <main>
      <Trouble app={app} title={screen.title} problems={screen.problems} game={screen.game} offersReload />
    </main>
  );
}

/** An error in a click or a key press leaves a fight as broken as one in a frame, and a load with no end. */
export function watchErrors(app: App): void {
  addEventListener('error', ({ error }) => {
    if (error && ['battle', 'loading'].includes(app.screen.peek().name)) app.crash(error);
  });
}
