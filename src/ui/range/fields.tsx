import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { BadValue, type ValueKind } from '../../level/values.ts';
import { BASE_CONTENT } from '../../content/base.ts';
import { RANGE_TEXT } from '../../text/range.ts';

interface ChoicesProps<T> {
  readonly label: string;
  /** For a screen reader, when the label alone would not say whose it is. */
  readonly name?: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly disabled?: boolean;
  readonly show?: (option: T) => ComponentChildren;
  readonly onPick: (option: T) => void;
}

export function Choices<T extends string | number>(props: ChoicesProps<T>): JSX.Element {
  const { label, name = label, options, value, disabled, show = String, onPick } = props;
  return (
    <div class="field" role="group" aria-label={name}>
      {label && <span class="faint">{label}</span>}
      <div class="choices">
        {options.map((option) => (
          <button
            key={option}
            title={String(option)}
            aria-pressed={option === value && !disabled}
            disabled={disabled}
            onClick={() => onPick(option)}
          >
            {show(option)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** How a number is typed, shown and slid. It is read as the same property in a map would be. */
export interface Scale {
  readonly kind: ValueKind<number>;
  readonly words: (value: number) => string;
  /** The slider's end. More can be typed. */
  readonly most: number;
  readonly step: number;
}

interface AmountProps {
  readonly label: string;
  readonly scale: Scale;
  readonly value: number;
  readonly disabled?: boolean;
  readonly onSet: (value: number) => void;
}

/** A slider and a text box. Invalid text stays in the box with an error, and the value is unchanged. */
export function Amount({ label, scale, value, disabled, onSet }: AmountProps): JSX.Element {
  const [draft, setDraft] = useState<{ readonly text: string; readonly fault?: string }>();
  const id = useId();
  useLayoutEffect(() => setDraft(undefined), [value, disabled]);
  const submit = (text: string): void => {
    const read = scale.kind.read(text, BASE_CONTENT);
    if (read instanceof BadValue)
      return setDraft({ text, fault: RANGE_TEXT.badValue(label, text, read.reason) });
    setDraft(undefined);
    onSet(read);
  };
  return (
    <>
      <div class="field">
        <label class="faint" for={id}>
          {label}
        </label>
        <input
          type="range"
          aria-label={RANGE_TEXT.slider(label)}
          max={scale.most}
          step={scale.step}
          value={Math.min(value, scale.most)}
          disabled={disabled}
          onInput={({ currentTarget }) => onSet(currentTarget.valueAsNumber)}
        />
        <input
          id={id}
          type="text"
          autocomplete="off"
          value={draft?.text ?? scale.words(value)}
          disabled={disabled}
          aria-invalid={draft?.fault !== undefined}
          onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
          onChange={({ currentTarget }) => submit(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
        />
      </div>
      {draft?.fault && (
        <p class="alarm" role="alert">
          {draft.fault}
        </p>
      )}
    </>
  );
}
