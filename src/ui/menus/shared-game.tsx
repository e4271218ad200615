import type { JSX } from 'preact';
import { MENU_TEXT } from '../../text/menus.ts';
import { TITLE_TEXT as TEXT } from '../../text/title.ts';
import { useObjectUrl } from '../object-url.ts';
import type { Dialog, SharedGame } from '../screen.ts';
import type { TitleEntry } from './title-entries.ts';
import { MainMenu, NewGame, TitlePage } from './title-parts.tsx';

interface Props {
  readonly game: SharedGame;
  readonly dialog: Dialog | undefined;
  readonly onOpen: (dialog: Dialog) => void;
  readonly onClose: () => void;
  readonly onQuit: () => void;
}

/** The title screen of an adventure that was dropped as a zip. */
export function SharedGameTitle({ game, dialog, onOpen, onClose, onQuit }: Props): JSX.Element {
  const { name, picture, hasDifficulty, slot, carryOn, startAgain } = game;
  const entries: TitleEntry[] = [
    ...(slot ? [{ name: TEXT.continue, detail: slot.where, look: 'primary', run: carryOn } as const] : []),
    {
      name: TEXT.newGame,
      look: slot ? undefined : 'primary',
      run: () => (hasDifficulty ? onOpen('new-game') : startAgain()),
    },
    { name: MENU_TEXT.settings, look: 'minor', run: () => onOpen('settings') },
    { name: MENU_TEXT.help, look: 'minor', run: () => onOpen('help') },
    { name: TEXT.back, look: 'minor', run: onQuit },
  ];
  return (
    <TitlePage name={name} line={TEXT.madeWith} picture={useObjectUrl(picture)}>
      <MainMenu entries={entries} />
      {dialog === 'new-game' && (
        <NewGame onPick={(difficulty) => startAgain({ difficulty })} onClose={onClose} />
      )}
    </TitlePage>
  );
}
