import type { Camera } from '../input/camera.ts';
import type { LoadedMap } from '../level/load-map.ts';
import type { ReadFile } from '../tiled/files.ts';
import type { Controls } from '../input/controls.ts';
import type { ViewSettings } from './view-settings.ts';
import type { Range } from '../range/range.ts';
import type { Unit } from '../rules/state/unit.ts';
import type { Problem } from '../tiled/problems.ts';

/** A drawing of a game or of the firing range, updated every frame. */
export interface Picture {
  draw(settings: ViewSettings): void;
  destroy(): void;
}

/** A map whose images are loaded. It can be drawn again after a restart without loading them again. */
export interface MapArt {
  /** Images that could not be read. */
  readonly problems: readonly Problem[];
  battle(controls: Controls): Picture;
  range(range: Range, camera: Camera): Picture;
}

/** The interface through which ui/ uses view/, so that neither imports the other. */
export interface Display {
  /** Tells the camera the window's size. */
  measure(camera: Camera): void;
  /** A small picture of the map as it is next drawn, as a data URL. */
  thumbnail(): Promise<string>;
  /** `present` are the units now on the map, who may not be those that it began with. */
  load(
    loaded: LoadedMap,
    read: ReadFile,
    onProgress: (share: number) => void,
    present?: readonly Unit[],
  ): Promise<MapArt>;
}

export interface DisplayOptions {
  /** From 0 to 1. */
  readonly onProgress: (share: number) => void;
  /** Called every frame with the milliseconds since the last. */
  readonly onFrame: (ms: number) => void;
}
