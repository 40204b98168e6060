import type { Notice } from '#core/transcript/model.ts';
import type { Microphone } from '../model.ts';
import { lengthInWords, playerTime } from '../wording.ts';

type Side = 'left' | 'right';

function where(count: number, firstAtMs: number): string {
  const time = playerTime(firstAtMs);
  return count === 1 ? `at ${time}` : `in ${count} places, first at ${time}`;
}

/** "Track 2", "Channels 1, 2 and 4". */
function named(microphones: Microphone[]): string {
  const kind = microphones[0]?.channel === undefined ? 'Track' : 'Channel';
  const numbers = microphones.map(({ track, channel }) => `${(channel ?? track) + 1}`);
  return `${kind}${numbers.length === 1 ? '' : 's'} ${new Intl.ListFormat('en-GB').format(numbers)}`;
}

/** Everything that the media check can tell a file's owner. */
export const notices = {
  noLength: (): Notice => ({
    code: 'length-measured',
    message: "The file didn't give its true length, so it was measured from the sound.",
  }),
  cutOff: (endMs: number): Notice => ({
    code: 'cut-off',
    message: `The file breaks off at ${playerTime(endMs)}. Everything before that was kept.`,
  }),
  lateStart: (startMs: number): Notice => ({
    code: 'late-start',
    message: `The sound starts ${lengthInWords(startMs)} into the file. Times follow the player.`,
  }),
  earlyEnd: (endMs: number): Notice => ({
    code: 'early-end',
    message: `The sound ends at ${playerTime(endMs)}, before the picture does.`,
  }),
  gaps: (count: number, totalMs: number, firstAtMs: number): Notice => ({
    code: 'gaps-filled',
    message: `Sound is missing ${where(count, firstAtMs)} (${lengthInWords(totalMs)}). Silence was put in its place, so later words stay on time.`,
  }),
  damage: (firstAtMs: number): Notice => ({
    code: 'damage-skipped',
    message: `Some sound is damaged, first at ${playerTime(firstAtMs)}, and was skipped.`,
  }),
  overlap: (droppedMs: number): Notice => ({
    code: 'overlap-dropped',
    message: `The sound ran behind the picture. To keep them together, ${lengthInWords(droppedMs)} of it had to go.`,
  }),
  clockJumps: (count: number, firstAtMs: number): Notice => ({
    code: 'clock-jumps',
    message: `The file's clock jumps ${where(count, firstAtMs)}. The parts were joined end to end.`,
  }),
  formatChange: (): Notice => ({
    code: 'format-change',
    message: 'The sound changes format partway through. All of it was converted to one.',
  }),
  surround: (channels: number): Notice => ({
    code: 'channels-mixed',
    message: `The sound's ${channels} channels were mixed into one.`,
  }),
  oppositePhase: (): Notice => ({
    code: 'opposite-phase',
    message:
      'The left and right channels cancel each other out. Where they do, only the left was used.',
  }),
  oneSided: (side: Side): Notice => ({
    code: 'one-sided',
    message: `There is speech on the ${side} channel only, so that one was used alone.`,
  }),
  unevenSides: (softer: Side): Notice => ({
    code: 'uneven-sides',
    message: `The voice on the ${softer} channel is much softer than the other, so it was turned up.`,
  }),
  quiet: (gainDb: number): Notice => ({
    code: 'turned-up',
    message: `The recording is very quiet, so it was turned up by ${gainDb} dB.`,
  }),
  overloaded: (cutDb: number): Notice => ({
    code: 'turned-down',
    message: `The recording is too loud to play cleanly, so it was turned down by ${cutDb} dB.`,
  }),
  otherTrack: (usual: number, used: number): Notice => ({
    code: 'track-switched',
    message: `Sound track ${usual + 1} seems to have no speech, so track ${used + 1} was used.`,
  }),
  severalTracks: (count: number, used: number): Notice => ({
    code: 'several-tracks',
    message: `The file has ${count} sound tracks. Track ${used + 1} was used.`,
  }),
  withOtherSpeech: ({ code, message }: Notice, others: number[]): Notice => ({
    code,
    message: `${message} ${named(others.map((track) => ({ track })))} ${others.length === 1 ? 'seems' : 'seem'} to have speech too. To take each as a speaker, transcribe again with all tracks.`,
  }),
  speakersByMicrophone: (used: Microphone[], leftOut: Microphone[]): Notice => ({
    code: 'tracks-as-speakers',
    message: [
      `${named(used)} were each taken as a speaker.`,
      ...(leftOut.length > 0 ? [`${named(leftOut)} had no speech that the others lack.`] : []),
    ].join(' '),
  }),
  oneMicrophone: (): Notice => ({
    code: 'tracks-alike',
    message: 'No two tracks or channels have different speech, so they were not taken as speakers.',
  }),
};
