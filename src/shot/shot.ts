// What goes into the resolver.
import type { Mark } from './mark.ts';
import type { Person } from './person.ts';

export interface Round {
  readonly damage: number;
  /** Multiplies the soak of cover and armour. */
  readonly soakScale: number;
  /** Multiplies the damage that reaches a body. */
  readonly woundScale: number;
  /** The share of hits on the mark that are critical. */
  readonly critical: number;
}

export interface Shot {
  readonly shooter: Person;
  readonly mark: Mark;
  /** The standard deviation of the aim, in radians. */
  readonly spread: number;
  readonly range: number;
  readonly round: Round;
  /** Everyone else who might be struck. */
  readonly bystanders: readonly Person[];
}
