// With a mouse the preview card comes and goes all the time, so it makes way for the shot and the camera stays still.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Box } from '../../geometry/box.ts';
import { clearestOf } from '../../input/clearing.ts';
import type { Controls } from '../../input/controls.ts';

/** At the foot of the `cards` region, at its head, or at the foot of the party's. */
const PLACES = ['foot', 'head', 'party'] as const;
export type CardPlace = (typeof PLACES)[number];

function boxesFor(hud: HTMLElement, height: number): Box[] {
  const boxOf = (selector: string): DOMRect => hud.querySelector(selector)!.getBoundingClientRect();
  const { left, top, right, bottom } = boxOf('.region.cards');
  const party = boxOf('.region.party');
  const partyTop = Math.max(party.top, party.bottom - height);
  return [
    { left, right, top: bottom - height, bottom },
    { left, right, top, bottom: top + height },
    { left: party.left, right: party.left + right - left, top: partyTop, bottom: partyTop + height },
  ];
}

export function useCardPlace(hud: RefObject<HTMLElement | null>, controls: Controls): CardPlace {
  const { mouse, camera, pointing } = controls;
  const [place, setPlace] = useState<CardPlace>('foot');
  useLayoutEffect(() => {
    const card = hud.current?.querySelector('.preview-card');
    if (!card || !mouse || !pointing.preview) return;
    const from = camera.toScreen(pointing.preview.unit.at);
    setPlace(PLACES[clearestOf(boxesFor(hud.current!, card.clientHeight), from, mouse)]!);
    // A card's height differs from place to place, so a move must not set off another.
  }, [hud, camera, pointing.preview]);
  return mouse ? place : 'foot';
}
