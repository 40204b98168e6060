/**
 * The corpus's readers, in two halves. The whitening and every threshold for speakers come from the
 * first, so only the second says how they do on strangers.
 */
import { recordingsIn } from './corpus.ts';

/** The start of the paths of each one's clips. */
const READERS = {
  tuning: [
    'en/libri-other-1688-',
    'en/libri-other-2033-',
    'en/libri-other-3080-',
    'en/sonnet-',
    'multilingual/de-librivox',
    'multilingual/es-librivox',
  ],
  heldOut: [
    'en/libri-other-1998-',
    'en/libri-other-2609-',
    'en/libri-other-3005-',
    'en/libri-other-367-',
    'en/long-ljspeech-',
    'en/moby-dick',
  ],
};
export type Half = keyof typeof READERS;

function clipsAt(corpus: string, start: string) {
  const [folder, prefix] = start.split('/');
  return recordingsIn(corpus, folder, prefix);
}

/** The clips of each reader. */
export function readersIn(corpus: string, half: Half) {
  return READERS[half].map((start) => clipsAt(corpus, start));
}

/** The tuning half, and each of FLEURS's clips as a voice of its own. */
export function tuningVoices(corpus: string) {
  const fleurs = ['en', 'multilingual']
    .flatMap((folder) => recordingsIn(corpus, folder))
    .filter((clip) => clip.includes('fleurs-'));
  return [...readersIn(corpus, 'tuning'), ...fleurs.map((clip) => [clip])];
}
