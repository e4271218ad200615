import type { JSX } from 'preact';

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly words: (option: T) => string;
  readonly onChange: (option: T) => void;
}

export function OptionRow<T>({ label, options, value, words, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class="setting" role="group" aria-label={label}>
      <span>{label}</span>
      <span class="choices">
        {options.map((option) => (
          <button key={words(option)} aria-pressed={option === value} onClick={() => onChange(option)}>
            {words(option)}
          </button>
        ))}
      </span>
    </div>
  );
}
