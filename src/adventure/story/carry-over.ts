// Takes ink's saved state over to an edited story. This is all that knows how ink lays that state out.
import { type Landmark, movedPaths } from './landmarks.ts';
import type { Script } from './script.ts';

/** Where a thread is, and below that where each tunnel returns to. */
interface InkThread {
  readonly callstack: readonly { readonly cPath?: string; readonly idx?: number }[];
  readonly previousContentObject?: string;
}

interface InkFlow {
  readonly callstack: { readonly threads: readonly InkThread[]; readonly threadCounter: number };
  readonly currentChoices: readonly { readonly targetPath: string; readonly originalThreadIndex: number }[];
  readonly choiceThreads?: Readonly<Record<number, InkThread>>;
}

/** Counts are by path. */
interface InkState {
  readonly flows: { readonly DEFAULT_FLOW: InkFlow };
  readonly variablesState: Readonly<Record<string, unknown>>;
  readonly visitCounts: Readonly<Record<string, number>>;
  readonly turnIndices: Readonly<Record<string, number>>;
  readonly turnIdx: number;
  readonly storySeed: number;
  readonly previousRandom: number;
}

/** What edits have taken out of a story, in case it comes back. */
export interface RemovedFromStory {
  readonly landmarks: readonly (Landmark & { readonly visits: number })[];
  /** As ink saves them. */
  readonly variables: string;
}

/** A state, with the landmarks of the story that it was saved from. */
export interface SavedStory {
  readonly state: string;
  readonly landmarks?: readonly Landmark[];
  readonly removed?: RemovedFromStory;
}

function knotOf(path: string): string {
  return path.split('.')[0]!;
}

/** The landmarks of the knots that a state has visited, which is all that carrying it over needs. */
export function landmarksOf(script: Script, state: string): Landmark[] {
  const knots = new Set(Object.keys((JSON.parse(state) as InkState).visitCounts).map(knotOf));
  return script.compiled.landmarks.filter(({ path }) => knots.has(knotOf(path)));
}

/** Where the waiting choices stand, and the tunnels that they return through. */
function openPaths({ flows: { DEFAULT_FLOW: flow } }: InkState): string[] {
  const frames = Object.values(flow.choiceThreads ?? {}).flatMap(({ callstack }) => callstack);
  return frames.flatMap(({ cPath }) => cPath ?? []);
}

/** The knots that a conversation is in: the one that it began with, and those of its question. */
export function openKnots(state: string, first: string): string[] {
  return [...new Set([first, ...openPaths(JSON.parse(state) as InkState)].map(knotOf))];
}

/** With one visit fewer to each knot, stitch, gather and choice that a conversation is in. */
export function unvisited(state: string, first: string): string {
  const old = JSON.parse(state) as InkState;
  const open = [first, ...openPaths(old)];
  const counts = Object.entries(old.visitCounts).map(([path, count]) => {
    const isOpen = open.some((inner) => `${inner}.`.startsWith(`${path}.`));
    return [path, isOpen ? Math.max(0, count - 1) : count] as const;
  });
  return JSON.stringify({ ...old, visitCounts: Object.fromEntries(counts) });
}

interface Carried {
  readonly old: InkState;
  readonly now: InkState;
  readonly moved: ReadonlyMap<string, string | undefined>;
  readonly removed: RemovedFromStory | undefined;
}

function carried(script: Script, saved: SavedStory): Carried {
  // Their own paths may be those of others by now.
  const absent = (saved.removed?.landmarks ?? []).map((one, n) => ({
    ...one,
    path: `${knotOf(one.path)}.?${n}`,
  }));
  const landmarks = [...(saved.landmarks ?? []), ...absent];
  const moved = movedPaths(landmarks, script.compiled.landmarks);
  // A variable may hold a divert target.
  const old = JSON.parse(
    saved.state,
    (key, value: string) => (key === '^->' && moved.get(value)) || value,
  ) as InkState;
  const visits = { ...old.visitCounts, ...Object.fromEntries(absent.map((one) => [one.path, one.visits])) };
  const variablesState = {
    ...(JSON.parse(saved.removed?.variables ?? '{}') as object),
    ...old.variablesState,
  };
  const counted = (counts: InkState['visitCounts']): InkState['visitCounts'] =>
    Object.fromEntries(
      Object.entries(counts).flatMap(([path, count]) => {
        const now = moved.has(path) ? moved.get(path) : path;
        return now === undefined ? [] : [[now, count]];
      }),
    );
  const { turnIdx, storySeed, previousRandom } = old;
  const counts = { visitCounts: counted(visits), turnIndices: counted(old.turnIndices) };
  const fresh = JSON.parse(script.fresh(0)) as InkState;

  const lost = landmarks.flatMap((one) =>
    visits[one.path] && !moved.get(one.path) ? { ...one, visits: visits[one.path]! } : [],
  );
  const undeclared = Object.entries(variablesState).filter(([name]) => !script.hasVariable(name));
  const removed = { landmarks: lost, variables: JSON.stringify(Object.fromEntries(undeclared)) };
  return {
    old,
    now: { ...fresh, variablesState, ...counts, turnIdx, storySeed, previousRandom },
    moved,
    removed: lost.length + undeclared.length > 0 ? removed : undefined,
  };
}

/** The variables and visits, with no knot running. */
export function carriedOver(script: Script, saved: SavedStory): SavedStory {
  const { now, removed } = carried(script, saved);
  return { state: JSON.stringify(now), removed };
}

/** The variables, the visits and the question that is waiting. Undefined if a choice or a tunnel is no longer there. */
export function carriedOverAsking(script: Script, saved: SavedStory): SavedStory | undefined {
  const { old, now, moved, removed } = carried(script, saved);
  const flow = old.flows.DEFAULT_FLOW;
  const currentChoices: InkFlow['currentChoices'][number][] = [];
  const choiceThreads: Record<number, InkThread> = {};
  for (const choice of flow.currentChoices) {
    const [targetPath, thread] = [
      moved.get(choice.targetPath),
      flow.choiceThreads?.[choice.originalThreadIndex],
    ];
    if (targetPath === undefined || !thread) return undefined;
    const tunnels = thread.callstack.slice(0, -1);
    if (!tunnels.every(({ cPath, idx }) => script.isTunnelAt(`${cPath}.${idx}`))) return undefined;
    // Ink counts a visit to whatever it was not in already, so the thread is put beside its choice.
    const cPath = targetPath.slice(0, targetPath.lastIndexOf('.'));
    const callstack = [...tunnels, { ...thread.callstack.at(-1), cPath, idx: 0 }];
    currentChoices.push({ ...choice, targetPath });
    choiceThreads[choice.originalThreadIndex] = { ...thread, callstack, previousContentObject: cPath };
  }
  const idle = now.flows.DEFAULT_FLOW;
  const ended = idle.callstack.threads.map((thread) => ({ ...thread, callstack: [{ exp: false, type: 0 }] }));
  const callstack = { threads: ended, threadCounter: flow.callstack.threadCounter };
  const flows = { DEFAULT_FLOW: { ...idle, callstack, currentChoices, choiceThreads } };
  return { state: JSON.stringify({ ...now, flows }), removed };
}
