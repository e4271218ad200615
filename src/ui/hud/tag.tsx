// What stands over someone's head: the odds on them, their state and their health.
import type { JSX } from 'preact';
import type { Pose } from '../../game/poses.ts';
import type { Preview } from '../../input/preview.ts';
import { LEAST_SHOWN } from '../../rules/forecast/chances.ts';
import { damageIn, killChanceIn, unitResultOf } from '../../rules/forecast/results.ts';
import type { PlayingSide } from '../../rules/state/state.ts';
import { breakChance } from '../../rules/state/stress.ts';
import { percent, withChance } from '../../text/numbers.ts';
import { ODDS_TEXT } from '../../text/odds.ts';
import { Icon } from '../icon.tsx';
import { OddsChip } from '../odds-bar.tsx';
import { Health } from './meters.tsx';
import { GuardMarks } from './sneaking.tsx';
import { StatusIcons } from './statuses.tsx';

export function Tag({
  pose: { unit },
  preview,
  named,
  side,
}: {
  pose: Pose;
  preview?: Preview;
  named: boolean;
  side: PlayingSide;
}): JSX.Element {
  const exchange = preview?.exchanges?.find(({ enemy }) => enemy.name === unit.name);
  const table = preview?.target?.name === unit.name ? preview.table : undefined;
  const forecast =
    preview?.intent.type === 'use' || preview?.intent.type === 'fire-at' ? preview.forecast : undefined;
  const kill = forecast ? killChanceIn(forecast, unit.name) : 0;
  const result = forecast && unitResultOf(forecast, forecast.results[0]!, unit.name);
  const harm = result ? damageIn(result.events) || result.laterDamage : 0;
  const risk = forecast?.results.reduce((sum, one) => {
    const { events, laterDamage } = unitResultOf(forecast, one, unit.name);
    return sum + (damageIn(events) + laterDamage > 0 ? one.chance : 0);
  }, 0);
  const hits = table?.possible ? table.outcomes.filter(({ end }) => end === 'target') : [];
  const likeliest = hits.toSorted((a, b) => b.chance - a.chance)[0]?.damage;
  return (
    <>
      {table &&
        (table.possible ? (
          <OddsChip table={table} grading={preview!.grading!} />
        ) : (
          <span class="chip big warning">{ODDS_TEXT.noShot}</span>
        ))}
      {kill >= LEAST_SHOWN ? (
        <span class="chip big goal">
          <Icon name="skull" />
          {percent(kill)}
        </span>
      ) : (
        harm > 0 && <span class="chip big">{withChance(`-${harm}`, risk!)}</span>
      )}
      {exchange && exchange.yours + exchange.theirs > 0 && (
        <span class="chip exchange">
          <Icon name="aim" />
          <span class="own-ink">{percent(exchange.yours)}</span>
          <Icon name="shield" />
          <span class="foe-ink">{percent(exchange.theirs)}</span>
        </span>
      )}
      {named && !table && <span class="chip">{unit.name}</span>}
      <GuardMarks unit={unit} witnesses={preview?.witnesses} />
      {breakChance(unit) > 0 && (
        <span class="chip">
          <Icon name="flag" />
          {percent(breakChance(unit))}
        </span>
      )}
      <StatusIcons unit={unit} />
      {unit.watching && <Icon name="overwatch" />}
      {((unit.alert && unit.side !== side) || unit.health < unit.maxHealth || table) && (
        <Health unit={unit} risk={harm || likeliest} />
      )}
    </>
  );
}
