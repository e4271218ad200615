import type { Display } from '../display/display.ts';
import { Camera } from '../input/camera.ts';

/** Where maps are drawn, under the page. Its display is opened when it is first wanted. */
export class GameCanvas {
  readonly camera = new Camera();
  /** Called every frame once the display is open, with the milliseconds since the last. */
  readonly onFrame = new Set<(ms: number) => void>();
  display: Display | undefined;
  private readonly openDisplay: () => Promise<Display>;
  private opening: Promise<Display> | undefined;

  constructor(openDisplay: () => Promise<Display>) {
    this.openDisplay = openDisplay;
  }

  async open(): Promise<Display> {
    return (this.display = await (this.opening ??= this.openDisplay()));
  }

  /** Gives the camera the canvas's size. */
  measure(): void {
    this.display?.measure(this.camera);
  }
}
