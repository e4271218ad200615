import { burstAbilityOf, itemOf, recordOf, type Content } from '../content/content.ts';
import type { Point } from '../geometry/point.ts';
import { clausesIn } from '../rules/passives/modifiers.ts';
import { actorOf, type KnownEvent } from '../rules/perception/knowledge.ts';
import type { Impact, Struck } from '../rules/state/events.ts';
import { unitNamed } from '../rules/state/state.ts';
import { CLAUSE_TEXT } from './clauses.ts';
import { capital, percent } from './numbers.ts';
import { burstName, burstVerb, restoredWords } from './records.ts';
import { TASK_WORDS } from './sneaking.ts';

export interface LogLine {
  readonly text: string;
  readonly tone: 'party' | 'enemy' | 'plain' | 'grave' | 'good';
}

function namesOf(things: readonly Struck[]): string {
  return [...new Set(things.map(({ name }) => `the ${name}`))].join(' and ');
}

/** A shot at a spot is told by what it struck, whether or not that was the very spot. */
function endOf(
  { end, name, target, victim, through, struck, damage, critical, deflected }: Impact,
  isBlow: boolean,
): string {
  const via = through.length > 0 ? ` through ${namesOf(through)}` : '';
  const instead = target === undefined ? '' : ' instead';
  if (end === 'unit')
    return victim === undefined
      ? `struck someone${instead}${via}`
      : `struck ${victim}${instead}${via}, for ${damage}`;
  const isNothing = name === 'ground' || name === 'map edge';
  if (target === undefined) {
    const things = struck && !isNothing ? [...through, struck] : through;
    return things.length > 0 ? `struck ${namesOf(things)}` : '';
  }
  if (end === 'target') return `${critical ? 'critical hit' : 'hit'}${via} for ${damage}`;
  if (end === 'obstacle') return `${deflected ? 'glanced off' : 'stopped by'} the ${name}`;
  return `missed${via && `,${via}`}${isBlow || isNothing ? '' : `, into the ${name}`}`;
}

const VERBS = { bullet: 'fires at', arrow: 'shoots at', bolt: 'casts at', blow: 'swings at' } as const;

function attackLine(content: Content, impact: Impact): string {
  const { unit, target, part, weapon, hit } = impact;
  const { projectile, says: verb = VERBS[projectile] } = content.weapons[weapon]!;
  const mark = target === undefined ? 'a spot' : part === 'body' ? target : `${target}'s ${part}`;
  const [odds, end] = [
    target === undefined
      ? ''
      : ` (${[percent(hit), ...clausesIn(impact).map(({ name }) => name)].join(', ')})`,
    endOf(impact, projectile === 'blow'),
  ];
  return `${unit} ${verb} ${mark}${odds}${end && `: ${end}`}.`;
}

/** The combat log's line for an event. */
export function lineFor(content: Content, recorded: KnownEvent): LogLine | undefined {
  const { event, state } = recorded;
  const side = actorOf(recorded)?.side;
  const line = (
    text: string,
    tone: LogLine['tone'] = side === 'party' || side === 'enemy' ? side : 'plain',
  ): LogLine => ({ text, tone });
  switch (event.type) {
    case 'landed':
      return line(attackLine(content, event.impact));
    case 'fired':
      return event.reaction ? line(`${event.unit} answers from overwatch.`) : undefined;
    case 'hurt': {
      if (event.by === undefined) return undefined;
      const isStatus =
        unitNamed(state, event.unit)?.statuses.some(({ name }) => name === event.by) ||
        !(recordOf(content.abilities, event.by) ?? recordOf(content.zones, event.by));
      return line(
        `${event.unit} takes ${event.damage} from ${isStatus || recordOf(content.abilities, event.by)?.on ? '' : 'the '}${event.by}.`,
        'plain',
      );
    }
    case 'status':
      return line(`${event.unit} is ${event.status}.`, 'plain');
    case 'triggered': {
      const says = event.ability && content.abilities[event.ability]!.says;
      // A modifier is named in its attack's line.
      if (event.clause) return event.ability ? line(`Clause: ${event.clause}.`) : undefined;
      return says ? line(`${event.unit} ${says}.`) : undefined;
    }
    case 'lapsed':
      return line(CLAUSE_TEXT.lapsed(event.clause), 'grave');
    case 'restored':
      return line(`${event.unit} gets back ${restoredWords(event)}.`);
    case 'missed':
      return line(`It misses ${event.unit} (${percent(event.chance)} to hit).`, 'plain');
    case 'picked-up':
      return line(`${event.unit} has it. Now get out.`, 'good');
    case 'fell':
      return line(
        `${event.unit ?? 'Someone'} ${event.gaveUp ? 'gives up' : event.knockedOut ? 'is knocked out' : 'falls'}.`,
        'grave',
      );
    case 'nerve':
      return line(
        `${event.unit} ${event.broke ? 'breaks' : 'holds on'} (${percent(event.chance)} to break).`,
      );
    case 'wound-up':
      return line(`${event.unit} winds up: ${event.ability}, next turn.`);
    case 'interrupted':
      return line(`${event.unit}'s ${event.ability} is interrupted.`, 'plain');
    case 'burst':
      return line(`The ${burstName(content, event.ability)} ${burstVerb(content, event.ability)}.`);
    case 'healed':
      return line(
        event.revived
          ? `${event.unit} is back up, with ${event.health} health.`
          : `${event.unit} regains ${event.health} health.`,
        'good',
      );
    case 'reloaded':
      return line(`${event.unit} reloads with ${itemOf(content, event.ammo)!.many ?? event.ammo}.`);
    case 'swapped':
      return line(`${event.unit} draws the ${event.weapon}.`);
    case 'watching':
      return line(`${event.unit} is on overwatch.`);
    case 'used': {
      const { says = `uses ${event.ability}` } = content.abilities[event.ability]!;
      const on = event.target !== undefined && event.target !== event.unit ? ` on ${event.target}` : '';
      return line(`${event.unit ?? 'Someone'} ${says}${on}${event.wide ? ', wide of the mark' : ''}.`);
    }
    case 'broke':
      if (burstAbilityOf(content, event.material) !== undefined) return undefined;
      return line(
        `The ${event.name} ${recordOf(content.materials, event.material)?.brittle ? 'shatters' : 'breaks'}.`,
      );
    case 'sighted':
      return state.phase === 'combat' ? line(`${event.unit} comes into sight.`, 'plain') : undefined;
    case 'halted':
      return line(`${event.unit} stops short.`, 'plain');
    case 'suspicious':
      return TASK_WORDS[event.task].log ? line(`${event.unit} ${TASK_WORDS[event.task].log}.`) : undefined;
    case 'alarm':
      return line(
        event.stage === 'rung'
          ? 'The bell rings. Everyone has heard it.'
          : 'A shout: they have found a body.',
        'grave',
      );
    case 'lamp':
      if (event.unit === undefined) return line(event.lit ? 'A lamp is lit.' : 'A light goes out.');
      return line(`${event.unit} ${event.lit ? 'lights a lamp' : 'puts out a light'}.`);
    case 'cut':
      return line(`${event.unit} cuts the bell's rope.`);
    case 'rolled':
      return line(event.unit === undefined ? 'A cart rolls.' : `${event.unit} pushes a cart.`);
    case 'train':
      return line('The train comes through.', 'grave');
    case 'following':
      return line(`${event.unit} comes along.`, 'good');
    case 'reinforced':
      return line(
        event.count === 1 ? 'Another enemy arrives.' : `${event.count} more enemies arrive.`,
        'grave',
      );
    case 'alerted':
      return line(`${event.unit} is alerted.`);
    case 'combat-ended':
      return line('The fight is over.', 'good');
    default:
      return undefined;
  }
}

/** What rises from someone, or from a place. */
export function floaterFor({
  event,
}: KnownEvent): (LogLine & { readonly over: string | Point; readonly clause?: string }) | undefined {
  if (event.type === 'hurt')
    return { over: event.unit, text: `-${event.damage}${event.critical ? '!' : ''}`, tone: 'grave' };
  if (event.type === 'healed') return { over: event.unit, text: `+${event.health}`, tone: 'good' };
  if (event.type === 'fired' && event.reaction) return { over: event.unit, text: 'Overwatch', tone: 'plain' };
  if (event.type === 'status') return { over: event.unit, text: capital(event.status), tone: 'plain' };
  if (event.type === 'nerve')
    return { over: event.unit, text: event.broke ? 'Breaks' : 'Holds', tone: 'plain' };
  if (event.type === 'wound-up') return { over: event.unit, text: capital(event.ability), tone: 'grave' };
  if (event.type === 'interrupted') return { over: event.unit, text: 'Interrupted', tone: 'plain' };
  if (event.type === 'triggered' && event.clause)
    return { over: event.unit, text: event.clause, tone: 'plain', clause: event.clause };
  if (event.type === 'stress' && event.by !== undefined && event.points > 0)
    return { over: event.unit, text: 'Shaken', tone: 'plain' };
  if (event.type === 'restored') return { over: event.unit, text: `+${restoredWords(event)}`, tone: 'good' };
  if (event.type === 'used' && event.wide) return { over: event.at, text: 'Wide', tone: 'plain' };
  if (event.type === 'missed') return { over: event.unit, text: 'Miss', tone: 'plain' };
  if (event.type === 'reloaded') return { over: event.unit, text: 'Reload', tone: 'plain' };
  return undefined;
}
