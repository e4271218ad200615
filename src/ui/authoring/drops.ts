import { signal } from '@preact/signals';
import { mapsAmong } from '../../level/is-map.ts';
import { loadScenario } from '../../level/load-scenario.ts';
import type { MapChoice } from '../../level/map-choices.ts';
import { DROP_TEXT } from '../../text/authoring.ts';
import type { MapFiles } from '../../tiled/files.ts';
import { reasonOf } from '../../tiled/problems.ts';
import { newId } from '../new-id.ts';
import { type MapSource, ownName } from '../site-maps.ts';
import { type Bundle, fileFinder, filesOf, isZipName, layered, unpacked } from './dropped.ts';

/** What a drop can ask of the page. */
export interface DropTarget {
  /** The dropped map that was last played, and whether it is still on the screen. */
  lastDropped(): { readonly source: MapSource; readonly isShowing: boolean } | undefined;
  play(source: MapSource): Promise<void>;
  /** The adventure on the screen has been given more files. */
  supply(source: MapSource): void;
  openSave(file: File): void;
}

export type DropQuestion =
  | { readonly title: string; readonly text: string }
  | { readonly choices: readonly MapChoice[]; readonly files: MapFiles; readonly isZip: boolean };

/** The drop, if it is one JSON file. */
function loneJson(bundle: Bundle): File | undefined {
  const [[path, file] = []] = bundle;
  return bundle.size === 1 && /\.json$/i.test(path!) ? new File([file!], path!) : undefined;
}

/** Whether the adventure uses some of the drop and all of its maps. Its first map is another game, or another version. */
async function isAddition(
  { path, files }: MapSource,
  bundle: Bundle,
  maps: readonly string[],
): Promise<boolean> {
  const find = fileFinder(bundle);
  if (find(path)) return false;
  const used = new Set((await loadScenario(path, files)).files.flatMap((file) => find(file) ?? []));
  return used.size > 0 && maps.every((map) => used.has(bundle.get(map)!));
}

/** Decides what each drop means. Its files are laid over those dropped before. */
export class Drops {
  /** Which of a drop's maps to play, or why nothing came of it. */
  readonly question = signal<DropQuestion | undefined>(undefined);
  /** How many drops are still being read. */
  readonly pending = signal(0);
  private readonly target: DropTarget;
  /** Drops that nothing has needed yet, newest first. */
  private unused: readonly MapFiles[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(target: DropTarget) {
    this.target = target;
  }

  /** Drops are taken in order. */
  take(coming: Bundle | Promise<Bundle>): Promise<void> {
    this.pending.value++;
    this.queue = Promise.all([coming, this.queue])
      .then(async ([bundle]) => this.use(await unpacked(bundle), [...bundle.keys()].some(isZipName)))
      .catch((thrown: unknown) => {
        this.question.value = { title: DROP_TEXT.refused, text: reasonOf(thrown) };
      })
      .finally(() => this.pending.value--);
    return this.queue;
  }

  choose(path: string, files: MapFiles, isZip: boolean): Promise<void> {
    [this.unused, this.question.value] = [[], undefined];
    return this.target.play({
      id: newId(),
      name: ownName(path),
      path,
      files,
      shared: isZip ? {} : undefined,
    });
  }

  /** Whoever is sent a zip is not asked, if it is one adventure or has one map that is marked as the first. */
  private async chooseAmong(maps: readonly string[], files: MapFiles, isZip: boolean): Promise<void> {
    const choices = await (await import('../../level/map-choices.ts')).mapChoices(maps, files);
    const sure = choices.filter(({ starts, isMarked }) => isMarked ?? starts === maps.length);
    if (isZip && sure.length === 1) await this.choose(sure[0]!.path, files, isZip);
    else this.question.value = { choices, files, isZip };
  }

  private async use(bundle: Bundle, isZip: boolean): Promise<void> {
    const [own, json, last] = [filesOf(bundle), loneJson(bundle), this.target.lastDropped()];
    const maps = await mapsAmong([...bundle.keys()], own.read);
    this.question.value = undefined;
    if (json && maps.length === 0 && (await json.slice(0, 200).text()).includes('"long-odds-'))
      return this.target.openSave(json);

    const exported = maps.length === 0 && (await (await import('./dropped-export.ts')).droppedExport(bundle));
    if (exported) return this.target.play(exported);

    const files = layered([own, ...this.unused, ...(last ? [last.source.files] : [])]);
    const showing = last?.isShowing ? { ...last.source, files } : undefined;
    if (showing && (await isAddition(showing, bundle, maps))) {
      this.unused = [];
      this.target.supply(showing);
    } else if (maps.length > 1) await this.chooseAmong(maps, files, isZip);
    else if (maps.length === 1) await this.choose(maps[0]!, files, isZip);
    else {
      // A lone .json may be a damaged map, whose error says more than that there is no map.
      const errors = json ? (await loadScenario(json.name, own)).problems : [];
      this.unused = [own, ...this.unused];
      this.question.value = showing
        ? { title: DROP_TEXT.unusedHeading, text: DROP_TEXT.unused }
        : { title: DROP_TEXT.refused, text: errors[0]?.message ?? DROP_TEXT.noMap };
    }
  }
}
