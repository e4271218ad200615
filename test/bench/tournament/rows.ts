// The rows of the tournament. Each is `{name, play(fights, firstMap)}`, and gives its match and its figures.
import { NEVER_WORTH } from '../../../src/content/ability-traits.ts';
import { Stage } from '../../../src/rules/state/stage.ts';
import { aiPlayer, scriptPlayer } from '../../../src/simulator/players.ts';
import { match } from '../../matches.ts';
import headShots from '../../scripts/head-shots.js';
import noCover from '../../scripts/no-cover.js';
import oneAbility from '../../scripts/one-ability.js';
import overwatch from '../../scripts/overwatch.js';
import { AbilityUse } from './ability-use.ts';
import { PEER_PAIRINGS } from './peers.ts';

const TRICKS = { 'no-cover': noCover, 'head-shots': headShots, overwatch, 'one-ability': oneAbility };
const veteran = aiPlayer('veteran');

/** Thinks on a stage where no ability is worth using. The fight itself is on the real one. */
function withoutAbilities(player) {
  const bare = new WeakMap();
  return (stage, known) => {
    if (!bare.has(stage)) {
      const { level, content } = stage;
      const abilities = Object.fromEntries(
        Object.entries(content.abilities).map(([name, one]) => [
          name,
          { ...one, ai: { ...one.ai, keep: NEVER_WORTH } },
        ]),
      );
      bare.set(stage, new Stage({ ...level, content: { ...content, abilities } }));
    }
    return player(bare.get(stage), known);
  };
}

/** `target` is the least and the most share of the fights that `one` should win. */
function contest(name, one, other, target, options) {
  return {
    name,
    async play(fights, firstMap) {
      const result = await match(one, other, fights, firstMap, { ...options, name });
      return { ...result, figures: [{ label: `${name} wins`, count: result.wins, of: fights, target }] };
    },
  };
}

const abilityUse = {
  name: 'ability-use',
  async play(fights, firstMap) {
    const tally = new AbilityUse();
    const onStart = (stage, state) => tally.open(stage, state);
    const result = await match(veteran, veteran, fights, firstMap, { name: this.name, tally, onStart });
    const figures = [...tally.byAbility].map(([name, { carried, chosen }]) => ({
      label: `${name} is chosen in`,
      count: chosen,
      of: carried,
      target: [0.1, 1],
    }));
    return { ...result, figures };
  },
};

export const ROWS = [
  ...Object.entries(TRICKS).map(([name, script]) =>
    contest(`script:${name}`, scriptPlayer(script), veteran, [0, 0.25]),
  ),
  contest('no-abilities', withoutAbilities(veteran), veteran, [0, 0.3]),
  ...PEER_PAIRINGS.map((pairing) => contest(pairing.name, veteran, veteran, [0.35, 0.65], pairing)),
  abilityUse,
  contest('level:elite', aiPlayer('elite'), veteran, [0.65, 1]),
  contest('level:veteran', veteran, aiPlayer('rookie'), [0.85, 1]),
];
