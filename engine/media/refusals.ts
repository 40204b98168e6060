import { Refusal } from '../refusal.ts';
import { counted, lengthInWords } from './wording.ts';

/** The recording, as measured, is longer than the caller allows. */
export class TooLong extends Refusal {
  constructor(readonly maxDurationMs: number) {
    super(`This recording is longer than the limit of ${lengthInWords(maxDurationMs)}.`);
  }
}

/** Every other reason for which the media engine turns a file away. */
export const refusals = {
  missing: () => new Refusal('There is no such file.'),
  notAFile: () => new Refusal('This is not a file.'),
  empty: () => new Refusal('This file is empty.'),
  notMedia: (what: string) => new Refusal(`This file is ${what}, not audio or video.`),
  playlist: () =>
    new Refusal('This file is a playlist that points to other files. Use the recording itself.'),
  unreadable: () =>
    new Refusal('This file is damaged, or is not in a supported audio or video format.'),
  incomplete: () =>
    new Refusal('This file is incomplete: its end is missing. Copy or export it again.'),
  tooManyParts: (limit: number) =>
    new Refusal(`This file joins more than ${limit} recordings. Export it as one.`),
  noSound: () => new Refusal('This file has no sound track.'),
  undecodable: () =>
    new Refusal("This file's sound can't be read. It may be damaged or copy-protected."),
  unknownTrack: (index: number, trackCount: number) =>
    new Refusal(`This file has ${counted(trackCount, 'sound track')}, and no track ${index + 1}.`),
  tooManyMicrophones: (limit: number) =>
    new Refusal(`At most ${limit} tracks or channels can be taken as speakers. Choose one track.`),
  microphonesTooLong: (limitMs: number) =>
    new Refusal(
      `Tracks or channels that are taken as speakers may last ${lengthInWords(limitMs)} between them. Choose one track, or split the recording.`,
    ),
  tooShort: () => new Refusal('This recording has less than half a second of sound.'),
};
