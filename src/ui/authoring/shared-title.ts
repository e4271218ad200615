import { loadScenario } from '../../level/load-scenario.ts';
import type { SharedTitle } from '../screen.ts';
import { type MapSource, fileNameOf, nameOf } from '../site-maps.ts';

/** Undefined for one that has errors, and for a bare fight, which has nothing to show or to choose. */
export async function sharedTitleOf({ path, files, shared }: MapSource): Promise<SharedTitle | undefined> {
  const loaded = await loadScenario(path, files);
  if (!loaded.ok) return undefined;
  const { scenario, titleArt, maps } = loaded;
  const picture = shared?.picture ?? (titleArt.picture && new Blob([titleArt.picture.bytes.slice()]));
  const hasDifficulty = scenario.rules.progression;
  if (!hasDifficulty && !picture && !shared?.isExport) return undefined;
  return {
    name: shared?.title ?? scenario.features(scenario.first).title ?? nameOf(fileNameOf(path)),
    picture,
    hasDifficulty,
    media: maps.get(scenario.first)!.pack?.media,
  };
}
