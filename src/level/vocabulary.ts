// Every class that a map can use, with its properties. The reader, the Tiled project's custom types and
// docs/map-reference.md all follow this table.
import drawn from '../../assets/content/drawn.json' with { type: 'json' };
import { AI_LEVELS, GOALS, SIDES } from '../rules/state/names.ts';
import * as value from './values.ts';

export interface PropertyDefinition<T = unknown> {
  readonly kind: value.ValueKind<T>;
  /** As a designer would type it. Without one, the property may be left unset. */
  readonly default?: string | number | boolean;
  readonly description: string;
}

export interface ClassDefinition {
  readonly description: string;
  /** Of its objects in Tiled. */
  readonly colour: string;
  readonly properties: Readonly<Record<string, PropertyDefinition>>;
}

const height = { kind: value.metres, default: 3, description: 'Metres from its underside to its top.' };
const elevation = { kind: value.metres, default: 0, description: 'Metres from the ground to its underside.' };

const madeOf = {
  kind: value.words,
  description: 'A material, only for how it looks and sounds when struck. Any other word is stone.',
};
const opened = {
  kind: value.tileId,
  description: 'The tile, in the same tileset, to show while it is open.',
};
const broken = {
  kind: value.tileId,
  description: 'The tile, in the same tileset, to show once it is broken.',
};

export function knotProperty(description: string): PropertyDefinition<string> {
  return { kind: value.words, description };
}

export const VOCABULARY = {
  Wall: {
    description: 'Stops walking, sight and shots, at the heights that it spans.',
    colour: '#c9c2b4',
    properties: { height, elevation, material: madeOf },
  },
  Cover: {
    description: 'Stops walking but not sight, and is a small obstacle to shots.',
    colour: '#d9a04a',
    properties: {
      height: { ...height, default: 1 },
      elevation,
      cover: {
        kind: value.percentage,
        default: '100%',
        description: 'How much of its outline is really there.',
      },
      soak: {
        kind: value.damage,
        default: 'all',
        description: 'Points of damage that it absorbs from a shot.',
      },
      deflection: {
        kind: value.percentage,
        default: '0%',
        description: 'The chance that it turns a shot away.',
      },
      material: {
        kind: value.record('Material', 'materials'),
        description: 'A preset for cover, soak and deflection.',
      },
      broken,
    },
  },
  Door: {
    description: 'A wall that units can open.',
    colour: '#b0703c',
    properties: {
      height,
      elevation,
      material: { ...madeOf, default: 'wood' },
      open: { kind: value.truth, default: false, description: 'Whether it starts open.' },
      key: { kind: value.item, description: 'The item that unlocks it. Unset, it is not locked.' },
      opened,
    },
  },
  Blocker: { description: 'Stops walking only: water, a pit.', colour: '#4a90d9', properties: {} },
  Floor: { description: 'Cancels Blockers on lower layers: a bridge.', colour: '#9ccf7a', properties: {} },
  Ice: {
    description: 'Ground that breaks under a blast, all at once, and is then a Blocker.',
    colour: '#bfe6f2',
    properties: {
      ability: {
        kind: value.inflicted,
        default: 'icy water',
        description: 'Its effects fall on whoever goes through.',
      },
      strength: {
        kind: value.health,
        default: 25,
        description: 'The damage from blasts, in all, that breaks it.',
      },
      material: { ...madeOf, default: 'ice' },
      broken,
    },
  },
  Train: {
    description:
      'A line along which a train runs in a fight. It is a wall for the round that it takes to pass.',
    colour: '#8a5a44',
    properties: {
      round: { kind: value.rounds, default: 2, description: 'The round of a fight in which it first comes.' },
      every: {
        kind: value.rounds,
        default: 3,
        description: 'Rounds from one train to the next. With 0 there is only one.',
      },
      facing: {
        kind: value.bearing,
        description: 'The way that it runs. Unset, east or south, whichever is along the line.',
      },
      ability: {
        kind: value.inflicted,
        default: 'train',
        description: 'Its effects fall on whoever is on the line.',
      },
    },
  },
  Overhead: {
    description: 'Drawn above units, fading over any that is shown: a roof, the crown of a tree.',
    colour: '#9b7fd1',
    properties: {},
  },
  Unit: {
    description: "A character at the object's centre, named by the object's name.",
    colour: '#e2574c',
    properties: {
      side: { kind: value.choice('Side', SIDES), default: 'enemy', description: 'Whom it fights for.' },
      kind: {
        kind: value.record('Kind', 'kinds'),
        description: 'What it is. Unset, it follows the weapon.',
      },
      figure: {
        kind: value.choice('Figure', drawn.figures),
        description: "How it looks, with its portrait. Unset, it has its kind's.",
      },
      weapon: {
        kind: value.record('Weapon', 'weapons'),
        description: "Unset, it carries its kind's own.",
      },
      ammo: {
        kind: value.record('Ammo', 'ammo'),
        description: 'What its weapon is loaded with, if it takes that. Unset, plain rounds.',
      },
      skill: { kind: value.score, default: 50, description: 'How well it aims, from 0 to 100.' },
      stance: {
        kind: value.choice('Stance', ['standing', 'crouched'] as const),
        default: 'standing',
        description: 'How it starts.',
      },
      facing: {
        kind: value.bearing,
        description: 'Degrees clockwise from east. Unset, the party faces east and others face the party.',
      },
      patrol: {
        kind: value.reference,
        description: 'A polyline to walk back and forth, or a polygon to walk round.',
      },
      wait: { kind: value.seconds, default: 0, description: 'Seconds spent at each point of the patrol.' },
      ai: {
        kind: value.choice('AiLevel', AI_LEVELS),
        description: 'How well it fights when the game plays it.',
      },
      health: { kind: value.health, description: "Unset, it has its kind's." },
      armour: { kind: value.few, description: "Points soaked from each hit. Unset, it has its kind's." },
      ap: { kind: value.few, description: "AP for each turn. Unset, it has its kind's." },
      charges: {
        kind: value.few,
        description: "Charges for each fight, as for blasts and wards. Unset, it has its kind's.",
      },
      arrives: {
        kind: value.rounds,
        description: 'For an enemy: the round of a fight after which it comes on to the map.',
      },
      hunts: { kind: value.unitReference, description: 'For an enemy: the unit that it is set on.' },
      clause: {
        kind: value.record('Clause', 'clauses'),
        description:
          "Makes it a boss: this clause holds for its side while it stands. Unset, it has its kind's.",
      },
      follows: {
        kind: value.truth,
        default: false,
        description: 'For a neutral: whether it goes with the party, once a member has come up to it.',
      },
      items: { kind: value.itemList, description: 'What it drops.' },
      dialogue: knotProperty('The knot that runs when the party talks to it, while it is neutral.'),
      wounded: knotProperty('The knot that runs when it first drops to half its health.'),
      death: knotProperty('The knot that runs when it falls.'),
    },
  },
  Container: {
    description: 'Something to loot. With an outline it is also solid cover.',
    colour: '#e8c547',
    properties: {
      items: { kind: value.itemList, description: 'What it holds, such as "medkit, 12 jacketed, 30 coin".' },
      key: { kind: value.item, description: 'The item that unlocks it. Unset, it is not locked.' },
      knot: knotProperty('The knot that runs when it is opened.'),
      height: { ...height, default: 0.7 },
      opened,
    },
  },
  Start: {
    description: "A place at which the party arrives, named by the object's name.",
    colour: '#5fd3bc',
    properties: {
      mark: {
        kind: value.truth,
        default: false,
        description: 'Whether it is only a place that the story names, and so is not checked as a way in.',
      },
    },
  },
  Exit: {
    description: 'An area that leads to another map, when the leader walks into it outside a fight.',
    colour: '#3fb6d9',
    properties: {
      map: { kind: value.file, description: 'The map that it leads to.' },
      start: { kind: value.words, description: "The name of a Start there. Unset, that map's first." },
    },
  },
  Trigger: {
    description: 'An area that runs a knot when a party member enters it.',
    colour: '#d96fc0',
    properties: {
      knot: knotProperty('The knot that it runs.'),
      once: { kind: value.truth, default: true, description: 'Whether it runs only the first time.' },
    },
  },
  Objective: {
    description: "What the party is there to do. The object's name is what the player reads.",
    colour: '#f2d15c',
    properties: {
      goal: { kind: value.choice('Goal', GOALS), default: 'reach', description: 'What sort it is.' },
      unit: {
        kind: value.unitReference,
        description: 'Who must reach the area, be protected or be defeated.',
      },
      start: {
        kind: value.words,
        description:
          'For a `fetch`: the Start to which the thing must be brought. Unset, where the party begins.',
      },
      rounds: { kind: value.rounds, description: 'How long to hold or survive.' },
      within: { kind: value.rounds, description: 'The rounds after which it fails.' },
      optional: { kind: value.truth, default: false, description: 'Whether the map can be won without it.' },
      done: knotProperty('The knot that runs when it is met.'),
      failed: knotProperty('The knot that runs when it fails.'),
    },
  },
  Alarm: {
    description: 'A bell that a guard can run to and ring, which alerts the whole map.',
    colour: '#f08a3c',
    properties: {},
  },
  Light: {
    description: 'Lamplight on a dark map. Guards see into it as far as by day.',
    colour: '#ffc878',
    properties: {
      radius: { kind: value.metres, default: 5, description: 'How far it shines, in metres.' },
      colour: { kind: value.colour, default: '#ffc878', description: 'As red, green and blue.' },
      flicker: { kind: value.truth, default: false, description: 'Whether it wavers like a flame.' },
      fixed: { kind: value.truth, default: false, description: 'Whether it cannot be put out.' },
      out: { kind: value.tileId, description: 'The tile, in the same tileset, to show while it is out.' },
    },
  },
} as const satisfies Record<string, ClassDefinition>;

export type ClassName = keyof typeof VOCABULARY;
export const CLASS_NAMES = Object.keys(VOCABULARY) as ClassName[];

type ValueOf<P> =
  P extends PropertyDefinition<infer T> ? (P extends { default: unknown } ? T : T | undefined) : never;
type PropertiesOf<C extends ClassName> = (typeof VOCABULARY)[C]['properties'];

/** A class with the value of each of its properties. */
export type Meaning<C extends ClassName = ClassName> = C extends unknown
  ? { readonly class: C } & { readonly [P in keyof PropertiesOf<C>]: ValueOf<PropertiesOf<C>[P]> }
  : never;

const BY_PLAIN_NAME = new Map(CLASS_NAMES.map((name) => [value.plain(name), name]));

/** Undefined for another game's class. */
export function classNamed(written: string): ClassName | undefined {
  return BY_PLAIN_NAME.get(value.plain(written));
}

export function definitionsOf(name: ClassName): [string, PropertyDefinition][] {
  return Object.entries<PropertyDefinition>(VOCABULARY[name].properties);
}

/** Tiled has no unset value, so each type has one that stands for it. */
export const UNSET = { string: '', object: 0, int: -1, float: '', bool: '', file: '' } as const;
