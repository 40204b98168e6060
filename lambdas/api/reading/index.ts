import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { getEarlyPassages } from './get-early-passages.ts';
import { getOutline } from './get-outline.ts';
import { getPseudonyms } from './get-pseudonyms.ts';
import { getSilencedSound } from './get-silenced-sound.ts';
import { setChapters } from './set-chapters.ts';
import { setPseudonyms } from './set-pseudonyms.ts';
import { writeOutline } from './write-outline.ts';

export const handler = serveApi<'reading'>({
  getEarlyPassages,
  getOutline,
  getPseudonyms,
  getSilencedSound,
  setChapters,
  setPseudonyms,
  writeOutline,
});
