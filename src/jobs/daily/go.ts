// A go at a ticket, as its link has it: just the crew's orders. The enemy's are thought of again, so none can be forged.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { act, beginAdventure, senderOf } from '../../adventure/act.ts';
import type { Adventure } from '../../adventure/adventure.ts';
import type { Command } from '../../adventure/commands.ts';
import type { Scenario } from '../../adventure/scenario.ts';
import type { Decision, TurnPlan } from '../../ai/decision.ts';
import { isRefusal } from '../../rules/apply.ts';
import { isMapCommand } from '../../rules/command-schema.ts';
import { type Knowledge, knowledgeOf } from '../../rules/perception/knowledge.ts';
import { isOver, unitNamed } from '../../rules/state/state.ts';
import { commandEntries } from '../../save/format/parts.ts';
import type { JobRecord } from '../../save/format/season.ts';
import { recordAfter } from '../../save/job-record.ts';
import { commandsOf, type Entry, note } from '../../save/replay.ts';
import type { DayTicket } from './tickets.ts';

export type GoFault = 'version' | 'damaged';

export interface PlayedGo {
  readonly won: boolean;
  readonly rounds: number;
  readonly start: Adventure;
  readonly end: Adventure;
  /** The enemy's too. */
  readonly entries: Entry[];
}

/** Bytes of orders, and commands with each tick counted. No honest go comes near either. */
const MOST = { bytes: 200_000, commands: 100_000 } as const;

/** What orders are made of, so that not even the first of each sort is spelt out. */
const dictionary = strToU8(
  '{"type":"undo"},{"type":"steer","direction":{"x":0.7071067811865475,"y":-{"type":"lead","unit":"{"type":"swap","unit":"{"type":"reload","unit":"{"type":"overwatch","unit":"{"type":"stance","unit":"","stance":"crouched"},"standing"},{"type":"use","unit":"","ability":"","at":{"x":{"type":"end-turn"},{"type":"attack","unit":"","target":"","aim":0,"part":"body"},{"type":"move","unit":"","route":[{"x":,"y":}]},',
);

/** A route begins where its unit stands, so that is left out. Gives nothing for a fight that today's rules refuse. */
export function packGo(
  scenario: Scenario,
  start: Adventure,
  entries: readonly Entry[],
  version: string,
): string | undefined {
  const orders: Entry[] = [];
  let adventure = start;
  for (const command of commandsOf({ entries })) {
    const sender = senderOf(adventure, command);
    const result = act(scenario, adventure, command, sender);
    if (isRefusal(result)) return undefined;
    if (sender === 'party')
      note(orders, command.type === 'move' ? { ...command, route: command.route.slice(1) } : command);
    ({ adventure } = result);
  }
  const bytes = deflateSync(strToU8(JSON.stringify(orders)), { level: 9, dictionary });
  // The version comes last, as chat programs leave a last dash out of a link.
  return `${btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.${version}`;
}

function ordersIn(packed: string): Entry[] | undefined {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    const text = strFromU8(inflateSync(bytes, { dictionary, out: new Uint8Array(MOST.bytes) }));
    return commandEntries.parse(JSON.parse(text)) as Entry[];
  } catch {
    return undefined;
  }
}

function withWholeRoute({ state }: Adventure, order: Command): Command {
  const from = order.type === 'move' && Array.isArray(order.route) && unitNamed(state, order.unit)?.at;
  return from ? { ...order, route: [from, ...order.route] } : order;
}

/** Plays it to its end, which its orders must reach exactly. */
export async function playGo(
  { start: { scenario, record: opening }, dice, version }: DayTicket,
  go: string,
  think: (known: Knowledge, plan?: TurnPlan) => Promise<Decision>,
): Promise<PlayedGo | GoFault> {
  const [packed = '', madeWith = ''] = go.split('.');
  if (madeWith !== version) return madeWith.length === version.length ? 'version' : 'damaged';
  const [{ adventure: start }, entries] = [beginAdventure(scenario, dice), [] as Entry[]];
  let [end, record, count, plan]: [Adventure, JobRecord, number, TurnPlan?] = [start, opening, 0];
  const carryOut = (command: Command): boolean => {
    const result = act(scenario, end, command, end.state.turn);
    if (isRefusal(result)) return false;
    [end, record] = [result.adventure, recordAfter(record, result.events)];
    note(entries, command);
    return true;
  };
  const playEnemy = async (): Promise<void> => {
    while (end.state.phase === 'combat' && end.state.turn === 'enemy') {
      const decision = await think(knowledgeOf(end.state, 'enemy'), plan);
      ({ plan } = decision);
      if (!carryOut(decision.command)) carryOut({ type: 'end-turn' });
    }
  };
  await playEnemy();
  for (const order of commandsOf({ entries: ordersIn(packed) ?? [] })) {
    if (++count > MOST.commands || !isMapCommand(order) || !carryOut(withWholeRoute(end, order)))
      return 'damaged';
    await playEnemy();
  }
  return isOver(end.state)
    ? { won: end.state.phase === 'won', rounds: record.turns, start, end, entries }
    : 'damaged';
}
