import type { JSX } from 'preact';
import type { Range } from '../../range/range.ts';
import { damage, metres, percentage } from '../../level/values.ts';
import { unitNamed } from '../../rules/state/state.ts';
import type { Shape } from '../../world/shape.ts';
import { settings } from '../settings.ts';
import { keyLabel } from '../key-labels.ts';
import { capital, metresWords } from '../../text/numbers.ts';
import { Amount, Choices, type Scale } from './fields.tsx';
import { TURN_DEGREES } from './keyboard.ts';
import { StanceOf } from './people.tsx';
import { PEOPLE_TEXT, RANGE_KEYS_TEXT, SELECTED_TEXT } from '../../text/range.ts';

const trimmed = (value: number): number => Number(value.toFixed(3));
const LENGTH: Scale = { kind: metres, words: (value) => metresWords(trimmed(value)), most: 3, step: 0.05 };
const SHARE: Scale = { kind: percentage, words: (value) => `${trimmed(value * 100)}%`, most: 1, step: 0.01 };
const SOAK: Scale = {
  kind: damage,
  words: (value) => (value === Infinity ? SELECTED_TEXT.soaksAll : `${value}`),
  most: 60,
  step: 1,
};
const SCALES = { height: LENGTH, elevation: LENGTH, cover: SHARE, soak: SOAK, deflection: SHARE } as const;

function TagsOf({ range, shape }: { range: Range; shape: Shape }): JSX.Element {
  const { id, kind } = shape;
  return (
    <>
      <Choices
        label={SELECTED_TEXT.kind}
        options={['wall', 'cover', 'blocker'] as const}
        value={kind}
        onPick={(to) => range.retag(id, { kind: to })}
      />
      <label class="field">
        <span class="faint">{SELECTED_TEXT.material}</span>
        <select
          value={shape.material ?? ''}
          disabled={kind !== 'cover'}
          onChange={({ currentTarget: { value } }) => range.retag(id, { material: value || undefined })}
        >
          <option value="">{SELECTED_TEXT.noMaterial}</option>
          {Object.keys(range.duel.stage.content.materials).map((material) => (
            <option key={material}>{material}</option>
          ))}
        </select>
      </label>
      {(Object.keys(SCALES) as (keyof typeof SCALES)[]).map((tag) => (
        <Amount
          key={`${id} ${tag}`}
          label={capital(tag)}
          scale={SCALES[tag]}
          value={shape[tag]}
          disabled={SCALES[tag] === LENGTH ? kind === 'blocker' : kind !== 'cover'}
          onSet={(value) => range.retag(id, { [tag]: value })}
        />
      ))}
    </>
  );
}

function Keys(): JSX.Element {
  const { keys } = settings.value;
  const lines = [
    [keyLabel(keys['next-target']), RANGE_KEYS_TEXT.next],
    [[keys.up, keys.left, keys.down, keys.right].map(keyLabel).join(''), RANGE_KEYS_TEXT.move],
    [keyLabel(keys.reload), RANGE_KEYS_TEXT.turn],
    [keyLabel('Delete'), RANGE_KEYS_TEXT.remove],
    [keyLabel(keys.centre), RANGE_KEYS_TEXT.centre],
  ];
  return (
    <>
      <p>{RANGE_KEYS_TEXT.about}</p>
      <ul class="keys">
        {lines.map(([key, does]) => (
          <li key={does} class="faint">
            <kbd>{key}</kbd> {does}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Selected({ range }: { range: Range }): JSX.Element {
  const { selected, things } = range;
  const shape = range.shapeOf(selected);
  const unit = typeof selected === 'string' ? unitNamed(range.duel.state, selected) : undefined;
  const movable = selected !== undefined && range.canRemove(selected);
  return (
    <section class="panel controls selected" aria-label={SELECTED_TEXT.title}>
      <header class="field">
        <h3>{SELECTED_TEXT.title}</h3>
        <select
          aria-label={SELECTED_TEXT.list}
          value={things.findIndex((thing) => thing === selected)}
          onChange={({ currentTarget }) => (range.selected = things[Number(currentTarget.value)])}
        >
          <option value={-1}>{SELECTED_TEXT.nothing}</option>
          {things.map((thing, n) => (
            <option key={n} value={n}>
              {typeof thing === 'string' ? thing : range.shapeOf(thing)!.name}
            </option>
          ))}
        </select>
      </header>
      {shape && <TagsOf range={range} shape={shape} />}
      {unit && movable && <StanceOf range={range} unit={unit} name={PEOPLE_TEXT.bystanderStance} />}
      {shape && !movable && <p class="faint">{SELECTED_TEXT.fixed}</p>}
      {movable && (
        <div class="choices">
          {shape && (
            <button onClick={() => range.turn(selected, -TURN_DEGREES)}>{SELECTED_TEXT.turnLeft}</button>
          )}
          {shape && (
            <button onClick={() => range.turn(selected, TURN_DEGREES)}>{SELECTED_TEXT.turnRight}</button>
          )}
          <button onClick={() => range.remove(selected)}>{SELECTED_TEXT.remove}</button>
        </div>
      )}
      {!shape && <Keys />}
    </section>
  );
}
