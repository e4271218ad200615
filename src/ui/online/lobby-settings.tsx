import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomClient } from '../../online/client/room-client.ts';
import { ONLINE_LIMITS } from '../../online/limits.ts';
import type { RoomView } from '../../online/messages.ts';
import { MOST_PLAYERS, ONLINE_MODES, type RoomSettings, TURN_CLOCKS } from '../../online/requests.ts';
import { CLAUSE_TEXT } from '../../text/clauses.ts';
import {
  LOBBY_TEXT as TEXT,
  MODE_WORDS,
  listedMapWords,
  lobbyClauseWords,
  turnClockWords,
} from '../../text/lobby.ts';
import { playerName } from '../../text/sides.ts';
import { ChooseClauses, ClauseList } from '../clause-list.tsx';
import { useClipboard } from '../clipboard.ts';
import { keepName } from './kept-rooms.ts';

export function Invitation({ link }: { link: string }): JSX.Element {
  const [copied, copy] = useClipboard(link);
  return (
    <div class="lobby-field">
      <label for="invitation">{TEXT.invitation}</label>
      <span class="choices">
        <input
          id="invitation"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {/* Only a secure page has a clipboard. */}
        {isSecureContext && <button onClick={copy}>{copied === 'done' ? TEXT.copied : TEXT.copy}</button>}
      </span>
    </div>
  );
}

export function FightSettings({ client, view }: { client: RoomClient; view: RoomView }): JSX.Element {
  const { settings, seats, you, maps } = view;
  const [name, setName] = useState(client.seat!.name);
  const isHost = seats[0]!.id === you;
  const offered = maps.some((map) => map.name === settings.map) ? maps : [...maps, { name: settings.map }];
  const rename = (typed: string): void => {
    setName(typed);
    keepName(typed);
    client.send({ type: 'name', name: typed });
  };
  const choice = <Key extends 'mode' | 'map' | 'clock'>(
    key: Key,
    options: [RoomSettings[Key], string][],
  ): JSX.Element =>
    !isHost ? (
      <p class="lobby-field">
        <span class="faint">{TEXT[key]}</span> {options.find(([value]) => value === settings[key])?.[1]}
      </p>
    ) : (
      <div class="lobby-field">
        <label for={`lobby-${key}`}>{TEXT[key]}</label>
        <select
          id={`lobby-${key}`}
          value={settings[key]}
          onChange={({ currentTarget }) =>
            client.send({ type: 'settings', changes: { [key]: options[currentTarget.selectedIndex]![0] } })
          }
        >
          {options.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </div>
    );
  const modes = ONLINE_MODES.filter((mode) => seats.length <= MOST_PLAYERS[mode]);
  return (
    <>
      <label class="lobby-field">
        {TEXT.name}
        <input
          value={name}
          disabled={!client.connected}
          maxLength={ONLINE_LIMITS.name}
          placeholder={playerName({ id: you, name: '' })}
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
      </label>
      {choice(
        'mode',
        modes.map((mode) => [mode, MODE_WORDS[mode]]),
      )}
      {choice(
        'map',
        offered.map((map) => [map.name, listedMapWords(map)]),
      )}
      {choice(
        'clock',
        TURN_CLOCKS.map((seconds) => [seconds, turnClockWords(seconds)]),
      )}
      <div class="lobby-field">
        <span class="faint">{CLAUSE_TEXT.title}</span>
        <span class="lobby-clauses">
          {lobbyClauseWords(settings)}
          {isHost && (
            <ChooseClauses
              held={settings.clauses}
              disabled={!client.connected}
              onChange={(clauses) => client.send({ type: 'settings', changes: { clauses } })}
            />
          )}
        </span>
      </div>
      <ClauseList clauses={settings.clauses.map((clause) => ({ name: clause }))} />
    </>
  );
}
