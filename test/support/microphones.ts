/** Four turns of the conversation fixture, as they would be recorded with a microphone for each voice. */
import { readFileSync } from 'node:fs';
import { fixture } from './fixture.ts';
import { make, prepare } from './media.ts';
import { excerpt, onlyDuring } from './media-sounds.ts';

export const TURNS = JSON.parse(readFileSync(fixture('conversation.json'), 'utf8')).slice(0, 4);
export const conversation = excerpt((await prepare(fixture('conversation.mp3'))).sound, 0, 22_500);

export const [ann, bob] = ['s1', 's2'].map((id) =>
  onlyDuring(
    conversation,
    TURNS.filter(({ speaker }) => speaker === id),
  ),
);

export const withTracks = (...sounds: Float32Array[]) =>
  make(
    {
      format: 'matroska',
      tracks: sounds.map((sound) => ({ codec: 'pcm_s16le', channels: [sound] })),
    },
    'tracks.mka',
  );
