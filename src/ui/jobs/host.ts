import type { Signal } from '@preact/signals';
import type { CarryOnOffer } from '../saves/carry-on.tsx';
import type { Saves } from '../saves/saves.ts';
import type { Dialog, JobsRequest, Screen } from '../screen.ts';
import type { StartOptions } from '../start-options.ts';

/** What the pages of Jobs and the daily ticket need of the app. */
export interface JobsHost {
  readonly saves: Pick<Saves, 'library' | 'messages' | 'load'>;
  readonly dialog: Signal<Dialog | undefined>;
  readonly show: (screen: Screen) => void;
  readonly play: (map: string, options: StartOptions) => Promise<void>;
  readonly visit: (request: JobsRequest) => void;
  readonly offer: (offer: CarryOnOffer) => void;
}
