import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import { MenuPage } from '../modal.tsx';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import { adventureName } from '../../text/saves.ts';
import { downloadReplay } from './download.ts';
import { SaveMessage } from './message.tsx';
import { PlaythroughCard } from './playthrough-card.tsx';
import type { Saves } from './saves.ts';
import { MENU_TEXT } from '../../text/menus.ts';
import { SAVES_TEXT } from '../../text/saves-menu.ts';

function SaveForm({ saves }: { saves: Saves }): JSX.Element {
  const [name, setName] = useState('');
  const own = saves.library.playthroughs.value?.find(({ id }) => id === saves.writer?.playthrough);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    saves.save(name.trim());
    setName('');
  };
  return (
    <form class="slot" onSubmit={onSubmit}>
      <input
        aria-label={SAVES_TEXT.name}
        placeholder={SAVES_TEXT.namePrompt}
        maxLength={40}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button class="primary" disabled={!name.trim()}>
        {own?.slots.some((slot) => slot.name === name.trim()) ? SAVES_TEXT.replace : SAVES_TEXT.save}
      </button>
    </form>
  );
}

interface Props {
  readonly saves: Saves;
  /** The game on the screen. */
  readonly game: Game | undefined;
  readonly onClose: () => void;
}

export function SavesMenu({ saves, game, onClose }: Props): JSX.Element {
  const isPlaying = (game ?? saves.season) !== undefined;
  const canSave = isPlaying && saves.canSave;
  const playthroughs = saves.library.playthroughs.value;
  const [menu, setMenu] = useState<SiteMenu>();
  const [chosen, setChosen] = useState<string>();
  const shown = chosen ?? (isPlaying ? saves.writer?.playthrough : undefined) ?? playthroughs?.[0]?.id;
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    saves.flush();
    void saves.library.refresh();
    void siteMenu().then(setMenu);
    return () => saves.messages.dropPassing();
  }, [saves]);
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) saves.open(input.files[0]);
    input.value = '';
  };
  return (
    <MenuPage title={canSave ? MENU_TEXT.saveAndLoad : SAVES_TEXT.loadTitle} class="saves" onClose={onClose}>
      {canSave && <SaveForm saves={saves} />}
      <SaveMessage messages={saves.messages} />
      <ul class="scroller">
        {playthroughs?.length === 0 && <li class="faint">{SAVES_TEXT.empty}</li>}
        {menu &&
          playthroughs?.map((playthrough) => (
            <PlaythroughCard
              key={playthrough.id}
              saves={saves}
              playthrough={playthrough}
              adventure={adventureName(playthrough.slots[0]!.map, menu)}
              isOpen={playthrough.id === shown}
              onToggle={() => setChosen(playthrough.id === shown ? '' : playthrough.id)}
            />
          ))}
      </ul>
      <input ref={picker} type="file" hidden aria-label={SAVES_TEXT.file} onChange={onPick} />
      <div class="row">
        <button onClick={() => picker.current?.click()}>{SAVES_TEXT.open}</button>
        <button onClick={() => saves.exportEverything()}>{SAVES_TEXT.exportEverything}</button>
        {canSave && <button onClick={() => saves.exportGame()}>{SAVES_TEXT.exportGame}</button>}
        {game && <button onClick={() => downloadReplay(game)}>{SAVES_TEXT.exportReplay}</button>}
      </div>
    </MenuPage>
  );
}
