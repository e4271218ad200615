// The properties of a map itself. The reader, the Tiled project and docs/map-reference.md all follow this table.
import { AMBIENCES } from '../content/mood.ts';
import * as value from './values.ts';
import { knotProperty, type PropertyDefinition } from './vocabulary.ts';

export const MAP_PROPERTIES = {
  story: { kind: value.file, description: "The ink file. Unset, one with the map's own name is used." },
  content: {
    kind: value.file,
    description: 'A pack of records in YAML, which holds for the whole adventure.',
  },
  title: { kind: value.words, description: 'What players call the place.' },
  first: { kind: value.truth, description: 'Marks the map on which its adventure starts, for a drop.' },
  picture: { kind: value.file, description: "On the first map: the title screen's picture." },
  icon: { kind: value.file, description: "On the first map: an export's icon, as a PNG." },
  position: { kind: value.position, description: 'Its place on the travel map: "x, y", each from 0 to 100.' },
  hint: {
    kind: value.words,
    description: 'Advice that is shown on arriving, until the first turn of a fight ends.',
  },
  arrive: knotProperty('The knot that runs each time the party arrives, or the game starts here.'),
  cleared: knotProperty('The knot that runs when the last enemy on the map falls.'),
  darkness: {
    kind: value.percentage,
    description: 'From 0% by day to 100%. It shortens what guards see of unlit ground.',
  },
  environment: {
    kind: value.record('Environment', 'environments'),
    description: 'Rules that hold for everyone here.',
  },
  wind: { kind: value.bearing, description: 'The way towards which it blows, carrying smoke and fire.' },
  ambience: { kind: value.choice('Ambience', AMBIENCES), description: 'What is heard in the background.' },
  music: { kind: value.words, description: 'The piece that plays here outside a fight. Unset, `exploring`.' },
  clauses: {
    kind: value.clauseList,
    description: 'Those with which the party begins a game here, such as "Outsider, Each way".',
  },
  practice: { kind: value.truth, description: "Whether the player may change the party's clauses at will." },
  ambush: {
    kind: value.truth,
    description: 'Whether the party is meant to start under fire. Only `check` reads it.',
  },
} as const satisfies Record<string, PropertyDefinition>;
