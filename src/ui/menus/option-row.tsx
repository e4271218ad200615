import type { JSX } from 'preact';

interface ChoiceProps<T> {
  readonly label: string;
  readonly options: readonly T[];
  readonly value: T;
  readonly words: (option: T) => string;
  readonly isOpen?: (option: T) => boolean;
  readonly onChange: (option: T) => void;
}

export function OptionRow<T>({
  label,
  options,
  value,
  words,
  isOpen,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  return (
    <div class="setting" role="group" aria-label={label}>
      <span>{label}</span>
      <span class="choices">
        {options.map((option) => (
          <button
            key={words(option)}
            aria-pressed={option === value}
            disabled={isOpen?.(option) === false}
            onClick={() => onChange(option)}
          >
            {words(option)}
          </button>
        ))}
      </span>
    </div>
  );
}
