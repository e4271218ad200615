import type { JSX } from 'preact';
import type { Range } from '../../range/range.ts';
import { damage, metres, percentage } from '../../level/values.ts';
import { unitNamed } from '../../rules/state/state.ts';
import type { Shape } from '../../world/shape.ts';
import { settings } from '../settings.ts';
import { keyName } from '../../text/actions.ts';
import { capital } from '../../text/numbers.ts';
import { Amount, Choices, type Scale } from './fields.tsx';
import { TURN_DEGREES } from './keyboard.ts';
import { StanceOf } from './people.tsx';

const trimmed = (value: number): number => Number(value.toFixed(3));
const LENGTH: Scale = { kind: metres, words: (value) => `${trimmed(value)} m`, most: 3, step: 0.05 };
const SHARE: Scale = { kind: percentage, words: (value) => `${trimmed(value * 100)}%`, most: 1, step: 0.01 };
const SOAK: Scale = {
  kind: damage,
  words: (value) => (value === Infinity ? 'all' : `${value}`),
  most: 60,
  step: 1,
};
const SCALES = { height: LENGTH, elevation: LENGTH, cover: SHARE, soak: SOAK, deflection: SHARE } as const;

function TagsOf({ range, shape }: { range: Range; shape: Shape }): JSX.Element {
  const { id, kind } = shape;
  return (
    <>
      <Choices
        label="Class"
        options={['wall', 'cover', 'blocker'] as const}
        value={kind}
        onPick={(to) => range.retag(id, { kind: to })}
      />
      <label class="field">
        <span class="faint">Material</span>
        <select
          value={shape.material ?? ''}
          disabled={kind !== 'cover'}
          onChange={({ currentTarget: { value } }) => range.retag(id, { material: value || undefined })}
        >
          <option value="">none</option>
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
    [keyName(keys['next-target']), 'Select the next thing'],
    [[keys.up, keys.left, keys.down, keys.right].map(keyName).join(''), 'Move it; Shift: finely'],
    [keyName(keys.reload), 'Turn it'],
    ['Delete', 'Remove it'],
    [keyName(keys.centre), 'Show the two'],
  ];
  return (
    <>
      <p>Drag anyone or anything. Click an obstacle to change its tags.</p>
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
    <section class="panel controls" aria-label="Selected">
      <header class="field">
        <h3>Selected</h3>
        <select
          aria-label="Selected thing"
          value={things.findIndex((thing) => thing === selected)}
          onChange={({ currentTarget }) => (range.selected = things[Number(currentTarget.value)])}
        >
          <option value={-1}>nothing</option>
          {things.map((thing, n) => (
            <option key={n} value={n}>
              {typeof thing === 'string' ? thing : range.shapeOf(thing)!.name}
            </option>
          ))}
        </select>
      </header>
      {shape && <TagsOf range={range} shape={shape} />}
      {unit && movable && <StanceOf range={range} unit={unit} whose="Bystander's" />}
      {shape && !movable && <p class="faint">Painted into the map, so it stays put.</p>}
      {movable && (
        <div class="choices">
          {shape && <button onClick={() => range.turn(selected, -TURN_DEGREES)}>Turn left</button>}
          {shape && <button onClick={() => range.turn(selected, TURN_DEGREES)}>Turn right</button>}
          <button onClick={() => range.remove(selected)}>Remove</button>
        </div>
      )}
      {!shape && <Keys />}
    </section>
  );
}
