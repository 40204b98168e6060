import { Clip } from '#core/clips/clip.ts';

/** The whole recording is a clip too, which is stored once something about it is changed. */
export const WHOLE = Clip.parse({ id: 'whole', name: 'Whole recording' });

export function isWhole({ id }: Pick<Clip, 'id'>): boolean {
  return id === WHOLE.id;
}
