// The short lines of the preview card.
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { loudnessOf, type Preview } from '../../input/preview.ts';
import { LEAST_SHOWN } from '../../rules/forecast/chances.ts';
import { killChanceIn } from '../../rules/forecast/results.ts';
import { isSurprised } from '../../rules/passives/conditions.ts';
import { targetsOf } from '../../rules/state/state.ts';
import { breakChance } from '../../rules/state/stress.ts';
import type { Unit } from '../../rules/state/unit.ts';
import { barOf } from '../../shot/bar.ts';
import { capital, withChance } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import { hazardWords, kindWords, PREVIEW_TEXT, readyWords, riskLines } from '../../text/preview.ts';
import { statusAbout } from '../../text/records.ts';
import { refusalWords } from '../../text/refusals.ts';
import { SURROUNDINGS_TEXT } from '../../text/surroundings.ts';
import { ContentContext, Icon } from '../icon.tsx';
import { WitnessList } from './sneaking.tsx';

/** Whom the order may fell, where the bar does not already say so. */
export function Kills({
  preview: { forecast, known, target, table, grading },
}: {
  preview: Preview;
}): JSX.Element {
  const inBar = target && table?.possible ? barOf(table.outcomes, grading!).kill : undefined;
  const kills = (forecast ? targetsOf(known, known.side) : [])
    .map(({ name }) => ({ name, chance: killChanceIn(forecast!, name) }))
    .filter(({ name, chance }) => chance - (name === target?.name ? (inBar ?? 0) : 0) >= LEAST_SHOWN);
  const own = inBar === undefined ? undefined : kills.find(({ name }) => name === target!.name);
  const others = kills.filter((one) => one !== own).map(({ name, chance }) => withChance(name, chance));
  const lines = [
    ...(own ? [PREVIEW_TEXT.inAll(own.chance)] : []),
    ...(others.length > 0
      ? [`${inBar === undefined ? PREVIEW_TEXT.kills : PREVIEW_TEXT.mayKill} ${others.join(', ')}`]
      : []),
  ];
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="kills">
          <Icon name="skull" />
          {line}
        </p>
      ))}
    </>
  );
}

/** What the player should know before giving the order. */
export function Warnings({ preview, isFull }: { preview: Preview; isFull: boolean }): JSX.Element {
  const { steps, table, hazards, witnesses, known, target } = preview;
  const content = useContext(ContentContext);
  const lead = steps.walk
    ? `${PREVIEW_TEXT.partWay} `
    : table && !table.possible
      ? `${ODDS_TEXT.noShot}. `
      : '';
  return (
    <>
      {riskLines(preview)
        .filter(({ risk }) => isFull || loudnessOf(risk) !== 'faint')
        .map(({ risk, words }) => (
          <p key={risk.name} class={loudnessOf(risk)}>
            <Icon name="warning" /> {words}
          </p>
        ))}
      {readyWords(preview) && <p class="goal">{readyWords(preview)}</p>}
      {preview.picksUp && <p class="good">{PREVIEW_TEXT.picksUp}</p>}
      {steps.endsTurn && <p class="warning">{PREVIEW_TEXT.endsTurn}</p>}
      {steps.refusal && <p class="warning">{`${lead}${refusalWords(steps.refusal)}.`}</p>}
      {witnesses && known.phase === 'exploring' && <WitnessList witnesses={witnesses} victim={target} />}
      {preview.ground?.map((sort) => (
        <p key={sort} class="faint">
          {SURROUNDINGS_TEXT.ground[sort]}
        </p>
      ))}
      {hazards?.map((hazard) => (
        <p key={hazard.name} class={hazard.hostile ? 'alarm' : 'faint'}>
          {hazardWords(content, hazard)}
        </p>
      ))}
    </>
  );
}

/** The state that a target is in, and with `isFull` all else that is known of them. */
export function AboutTarget({ target, isFull }: { target: Unit; isFull: boolean }): JSX.Element {
  const content = useContext(ContentContext);
  const statuses = [...new Set(target.statuses.map(({ name }) => name))].filter(
    (name) => !content.statuses[name]!.modifiers,
  );
  return (
    <>
      {isSurprised(target) && <p class="good">{PREVIEW_TEXT.surprise}</p>}
      {target.wary && !target.alert && <p class="warning">{PREVIEW_TEXT.wary}</p>}
      {isFull && breakChance(target) > 0 && <p class="good">{PREVIEW_TEXT.breaks(breakChance(target))}</p>}
      {isFull &&
        statuses.map((name) => (
          <p key={name} class="faint">
            {capital(name)}: {statusAbout(content, name)}
          </p>
        ))}
      {isFull && <p class="faint">{kindWords(content, target)}</p>}
    </>
  );
}
