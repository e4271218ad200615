import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../game/session.ts';
import { END_TEXT } from '../../text/end-screen.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { CREDITS_TEXT } from '../../text/story.ts';
import { Modal } from '../modal.tsx';
import { useObjectUrl } from '../object-url.ts';
import type { OpenGame } from '../open-game.ts';
import { downloadReplay } from '../saves/download.ts';
import { siteMenu } from '../site-maps.ts';

const PICTURES = import.meta.glob<string>('../../../assets/sheets/endings/*.png', {
  eager: true,
  import: 'default',
  query: '?no-inline',
});

/** The address of the designer's own picture of that name, or else of the game's. */
function usePicture({ loaded }: OpenGame, name = ''): string | undefined {
  const own = useObjectUrl(loaded.pictures.get(name));
  return own ?? PICTURES[`../../../assets/sheets/endings/${name.trim().toLowerCase()}.png`];
}

/** The site's credits belong to its campaign. */
function useCredits(map: string): readonly string[] {
  const [lines, setLines] = useState<readonly string[]>([]);
  useEffect(() => {
    void siteMenu().then(({ campaign, credits = [] }) =>
      setLines(campaign === map ? [credits].flat().map(String) : []),
    );
  }, [map]);
  return lines;
}

/** The end of a story: its picture, what became of everyone, and the credits. */
export function StoryEnding({
  opened,
  onBook,
  onTitle,
  session,
  tools,
  words: [title, summary],
}: {
  opened: OpenGame;
  onBook?: () => void;
  onTitle: () => void;
  session: Session;
  tools: ComponentChildren;
  words: readonly [string, string];
}): JSX.Element {
  const { picture, epilogue = [] } = session.adventure;
  const { game } = opened;
  const [address, credits] = [usePicture(opened, picture), useCredits(game.map)];
  return (
    <Modal title={title} class="page story-end">
      {address && <img alt="" src={address} />}
      <div class="scroller" tabIndex={0}>
        {epilogue.map(({ heading, text }, n) => (
          <section key={n}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </section>
        ))}
        <section class="credits">
          <p>{summary}</p>
          <h3>{CREDITS_TEXT.title}</h3>
          {[...(opened.source.credits ?? credits), ...CREDITS_TEXT.lines].map((line, n) => (
            <p key={n} class="faint">
              {line}
            </p>
          ))}
        </section>
      </div>
      <div class="row">
        {onBook && <button onClick={onBook}>{END_TEXT.formBook}</button>}
        <button onClick={() => downloadReplay(game)}>{END_TEXT.exportReplay}</button>
        <button class="primary" onClick={onTitle}>
          {MENU_TEXT.mainMenu}
        </button>
        {tools}
      </div>
    </Modal>
  );
}
