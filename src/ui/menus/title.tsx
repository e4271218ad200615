import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SlotSummary } from '../../save/slots.ts';
import { BringPanel } from '../authoring/bring.tsx';
import type { Workshop } from '../authoring/workshop.ts';
import { Modal } from '../modal.tsx';
import type { SaveLibrary } from '../saves/library.ts';
import type { Dialog } from '../screen.ts';
import { type SiteMenu, siteMenu } from '../site-maps.ts';
import { TITLE_TEXT as TEXT } from '../../text/title.ts';
import { exportedAdventure } from '../exported.ts';
import { type TitleActions, type TitleEntry, titleEntries } from './title-entries.ts';
import { EntryButton, MainMenu, NewGame, TitlePage } from './title-parts.tsx';

interface Props extends TitleActions {
  readonly library: SaveLibrary;
  readonly workshop: Workshop;
  readonly dialog: Dialog | undefined;
  readonly onClose: () => void;
}

export function Title(props: Props): JSX.Element {
  const { library, workshop, dialog, onPlay, onOpen, onClose } = props;
  const [menu, setMenu] = useState<SiteMenu>();
  const playthroughs = library.playthroughs.value;
  const [latest, setLatest] = useState<SlotSummary>();
  useEffect(() => {
    // The answer for an older list may come after that for a newer one.
    let isCurrent = true;
    void library.toContinue().then((slot) => isCurrent && setLatest(slot));
    return () => void (isCurrent = false);
  }, [library, playthroughs]);
  useEffect(() => {
    const refresh = (): void => void library.refresh();
    // The buttons wait for the saves, so that Continue does not appear under the pointer.
    void Promise.all([siteMenu(), library.refresh().then(() => library.toContinue().then(setLatest))]).then(
      ([found]) => setMenu(found),
    );
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [library]);
  const exported = exportedAdventure();
  const name = exported?.title ?? TEXT.name;
  const ledger = library.ledger.value;
  const { main = [], more = [] } = menu ? titleEntries(menu, latest, ledger, props) : {};
  const showMore: TitleEntry = { name: TEXT.more, look: 'minor', run: () => onOpen('more') };
  return (
    <TitlePage name={name} line={exported ? TEXT.madeWith : TEXT.motto} picture={exported?.picture}>
      {menu && <MainMenu entries={more.length > 0 ? [...main, showMore] : main} ledger={ledger} />}
      {dialog === 'more' && (
        <Modal
          title={TEXT.more}
          class="more-ways"
          corner={<button onClick={onClose}>{TEXT.back}</button>}
          onClose={onClose}
        >
          <div class="entries">
            {more.map((entry, n) => (
              <EntryButton key={n} entry={entry} />
            ))}
          </div>
          <BringPanel workshop={workshop} />
        </Modal>
      )}
      {menu?.campaign && dialog === 'new-game' && (
        <NewGame onPick={(difficulty) => onPlay(menu.campaign!, { difficulty })} onClose={onClose} />
      )}
      {dialog === 'no-server' && (
        <Modal title={TEXT.online} onClose={onClose}>
          <p>{TEXT.needsServer}</p>
          <button onClick={onClose}>{TEXT.back}</button>
        </Modal>
      )}
    </TitlePage>
  );
}
