// The numbers that `npm run chance` fits. test/chance/priors.ts says what each one means.
import fitted from '../../../assets/ai/chance.json' with { type: 'json' };

type Fitted = typeof fitted.weights;

/** `kinds` and `weapons` correct a fighter's power by name. A name that the fit has not met is left at 1. */
export type ChanceWeights = Omit<Fitted, 'kinds' | 'weapons'> &
  Record<'kinds' | 'weapons', Readonly<Record<string, number>>>;

export const CHANCE_WEIGHTS: ChanceWeights = fitted.weights;
