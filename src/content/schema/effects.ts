// What an ability, a status or a zone can do. Each type also has its row in effect-traits.ts and in rules/effects/effects.ts.
import { z } from 'zod';
import { numberBetween, recordName, signedShare, wholeBetween } from './fields.ts';

const type = <Name extends string>(name: Name, does: string): z.ZodLiteral<Name> =>
  z.literal(name).describe(does);

const to = z.enum(['aim', 'user', 'nearest']).optional();

/** Any effect may fall on someone other than those whom its ability reaches. */
function effectWith<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape & { to: typeof to }, z.core.$strict> {
  return z.strictObject({ ...shape, to });
}

export const EFFECTS = [
  effectWith({
    type: type(
      'harm',
      'Wounds. Over an area it also wears cover and puts out lamps, and walls stop it. In a `radius` it falls to half at the rim, and cover soaks it.',
    ),
    damage: wholeBetween(1, 999).describe('Points of health.'),
    soakScale: numberBetween(0, 100).default(1).describe('Multiplies what armour soaks. 0 ignores armour.'),
  }),
  effectWith({
    type: type('heal', 'Gives health back.'),
    health: wholeBetween(1, 999).describe('Points of health.'),
    revives: wholeBetween(1, 999)
      .optional()
      .describe('The health with which a fallen party member gets up. Unset, they stay down.'),
  }),
  effectWith({
    type: type('status', 'Sets a status, or starts it afresh.'),
    status: recordName.describe('Its name.'),
  }),
  effectWith({
    type: type(
      'push',
      'Pushes away from the middle of a `radius`, or else from the user, as far as the ground is free.',
    ),
    metres: numberBetween(0.25, 20).describe('How far.'),
    damage: wholeBetween(1, 999).optional().describe('Points of health lost by whoever is stopped short.'),
  }),
  effectWith({
    type: type(
      'move',
      'The user leaps to a free spot, over water and anything up to 1.2 m high. With `charges` or an `item`, there must also be a way back on foot.',
    ),
  }),
  effectWith({
    type: type(
      'swap',
      'The user and the unit that is aimed at change places, if there is some way between them on foot.',
    ),
  }),
  effectWith({
    type: type('stress', 'Wears down the nerve of those who can break.'),
    points: wholeBetween(-999, 999).describe('Below 0, it steadies them.'),
  }),
  effectWith({
    type: type('zone', 'Makes a zone on the spot, in the place of any of its name that is there.'),
    zone: recordName.describe('Its name.'),
  }),
  effectWith({
    type: type('cover', "Raises cover on the spot, across the user's line to it. Only in a fight."),
    material: recordName.describe('What it is made of.'),
    length: numberBetween(0.2, 10).describe('Metres.'),
    thickness: numberBetween(0.05, 2).default(0.25).describe('Metres.'),
    height: numberBetween(0.2, 5).describe('Metres.'),
    turns: wholeBetween(1, 99).describe("How many of the other side's turns it stands for."),
  }),
  effectWith({
    type: type('noise', 'Alerts guards who are near the spot, and tells them where the user is.'),
    metres: numberBetween(0, 200).describe('How far it carries.'),
  }),
  effectWith({
    type: type('lure', 'The nearest guard who hears it comes to the spot, and the others turn to it.'),
    metres: numberBetween(0, 200).describe('How far it carries.'),
  }),
  effectWith({
    type: type(
      'takedown',
      'Knocks out, from behind, an enemy who is not wary and whose death is no part of the story.',
    ),
  }),
  effectWith({
    type: type('attack', 'The user makes a [free attack](#passives) on the nearest whom it reaches.'),
    targets: wholeBetween(1, 3).default(1).describe('How many of them are attacked.'),
    chance: signedShare.optional().describe('Added to its chance to hit.'),
  }),
  effectWith({
    type: type('restore', 'Gives back what has been spent.'),
    ap: wholeBetween(1, 40)
      .optional()
      .describe('AP, in their own turn. It counts as one of the abilities that a turn has room for.'),
    charges: wholeBetween(1, 40).optional().describe('Charges.'),
    ability: recordName.optional().describe('An ability whose cooldown ends.'),
  }),
] as const;

const effect = z.discriminatedUnion('type', EFFECTS);
export const effects = z.array(effect).max(12);

export type Effect = z.infer<typeof effect>;
