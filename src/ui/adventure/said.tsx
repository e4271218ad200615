import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Said } from '../../game/history.ts';
import { newsLine } from '../../text/news.ts';
import { ContentContext, Portrait } from '../icon.tsx';

export function SaidLine({ said: { saying, unit } }: { said: Said }): JSX.Element {
  const content = useContext(ContentContext);
  if (saying.type === 'answer') return <p class="chosen">{saying.text}</p>;
  if (saying.type !== 'line') {
    const { text, tone } = newsLine(content, saying);
    return <p class={`aside ${tone}-line`}>{text}</p>;
  }
  const { speaker, text } = saying;
  if (speaker === undefined) return <p class="aside narration">{text}</p>;
  return (
    <p class="speech">
      {unit ? <Portrait unit={unit} /> : <span />}
      <span>
        <b class={`speaker ${unit?.side ?? 'neutral'}`}>{speaker}: </b>
        {text}
      </span>
    </p>
  );
}
