import { Look } from './look.ts';

const BROADCAST: Look = {
  name: 'Broadcast',
  font: 'Roboto',
  size: 4.8,
  bold: false,
  capitals: false,
  colour: '#ffffff',
  highlight: null,
  edge: 'box',
  edgeColour: '#000000',
  edgeStrength: 78,
  row: 'bottom',
  margin: 7,
};

/** From the plainest to the loudest, by the names that the command line knows them by. */
export const BUILT_IN_LOOKS = {
  broadcast: BROADCAST,
  cinema: { ...BROADCAST, name: 'Cinema', size: 5, edge: 'outline', edgeStrength: 35 },
  editorial: {
    ...BROADCAST,
    name: 'Editorial',
    font: 'Source Serif',
    size: 5.4,
    colour: '#fff8e7',
    edge: 'shadow',
    edgeStrength: 90,
  },
  paper: {
    ...BROADCAST,
    name: 'Paper',
    size: 5.4,
    bold: true,
    colour: '#16181d',
    highlight: '#2456e6',
    edgeColour: '#ffffff',
    edgeStrength: 100,
  },
  karaoke: {
    ...BROADCAST,
    name: 'Karaoke',
    font: 'Nunito',
    size: 6.6,
    bold: true,
    highlight: '#5cf29b',
    edge: 'outline',
    edgeColour: '#101426',
    edgeStrength: 65,
  },
  bold: {
    ...BROADCAST,
    name: 'Bold',
    font: 'Montserrat',
    size: 7.6,
    bold: true,
    capitals: true,
    highlight: '#ffe03d',
    edge: 'outline',
    edgeStrength: 85,
    margin: 12,
  },
} satisfies Record<string, Look>;
export type BuiltInLook = keyof typeof BUILT_IN_LOOKS;

/** For a video of a track that has no look of its own. */
export const USUAL_LOOK = BROADCAST;

export const MAX_OWN_LOOKS = 30;

/** A look that a workspace keeps. */
export const OwnLook = Look.refine(
  ({ name }) => !Object.hasOwn(BUILT_IN_LOOKS, name.toLowerCase()),
  'One of our own looks has this name',
);
