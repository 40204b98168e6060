import { isSame } from '../edits/edits-between.ts';
import type { TimeSpan } from '../transcript/model.ts';
import type { Clip } from './clip.ts';

/** Their clip with what I have changed since `base`. What either of us struck stays struck. */
export function mergeClips(base: Clip, mine: Clip, theirs: Clip): Clip {
  const fields = Object.keys({ ...base, ...mine }) as (keyof Clip)[];
  const changed = fields.filter((field) => !isSame(mine[field], base[field]));
  const has = (clip: Clip, span: TimeSpan): boolean =>
    clip.struck.some((each) => isSame(each, span));
  return {
    ...theirs,
    ...Object.fromEntries(changed.map((field) => [field, mine[field]])),
    struck: [
      ...theirs.struck.filter((span) => has(mine, span) || !has(base, span)),
      ...mine.struck.filter((span) => !has(base, span) && !has(theirs, span)),
    ],
    version: theirs.version,
  };
}
