// The options that say how to listen, and where. `transcribe` and `watch` share them.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { baseLanguage, isKnownLanguage, languageCalled } from '#core/languages.ts';
import { MAX_SPEAKERS, type TrackChoice } from '#core/records/transcription.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { AUTO } from '#engine/speech/lineup.ts';
import { ensureNativePackages } from '../../setup/native-packages.ts';
import type { TranscribeOptions } from './transcriber.ts';

export interface SpeechOptions extends TranscribeOptions {
  server?: string;
  key?: string;
}

export type Transcriber = (file: string) => Promise<Transcript>;

export function addSpeechOptions(command: Command): Command {
  const key = new Option('--key <key>', "an API key, from that installation's Integrations page");
  return command
    .option(
      '--language <code|name>',
      'the language spoken, such as de or German (default: detect)',
      parseLanguage,
    )
    .option('--speakers <auto|n>', 'label the speakers, counted or as many as given', parseSpeakers)
    .option('--translate', 'write English, whatever is spoken')
    .option('--verbatim', 'keep filler words, such as "uh" and "um"')
    .option('--vocabulary <names>', 'names to spell as given, with commas between', addNames)
    .option(
      '--track <n|all>',
      'a sound track, from 1, or each as a speaker (default: the one with speech)',
      parseTrack,
    )
    .option(
      '--model <name|dir>',
      'parakeet, a Whisper size, a repository or a folder',
      parseModel,
      AUTO,
    )
    .option('--server <url>', 'have this Cuewright installation do the work', parseServer)
    .addOption(key.env('CUEWRIGHT_API_KEY'));
}

/** Each is loaded only now: FFmpeg and the model's runtime are slow to load. */
export async function transcriberFor(options: SpeechOptions): Promise<Transcriber> {
  const { server } = options;
  if (server !== undefined) {
    const { openRemoteTranscriber } = await import('./remote/remote-transcriber.ts');
    return openRemoteTranscriber(server, options);
  }
  ensureNativePackages();
  const { openTranscriber } = await import('./transcriber.ts');
  return openTranscriber(options);
}

/** A tag's region is kept, since that of `zh-TW` says what script to write. */
export function parseLanguage(given: string): string {
  const code = isKnownLanguage(baseLanguage(given)) ? given : languageCalled(given);
  if (code !== undefined) return code;
  throw new InvalidArgumentError(
    'Give a code such as en, de or ja, or a name such as English, or leave it out to detect it.',
  );
}

/** The `whisper` command's short names. */
const MODEL_NAMES = new Map([
  ['turbo', 'large-v3-turbo'],
  ['large', 'large-v3'],
  ['large-v1', 'openai/whisper-large'],
]);

export function parseModel(name: string): string {
  return MODEL_NAMES.get(name) ?? name;
}

function parseServer(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new InvalidArgumentError("Give the site's address, such as https://example.com.");
}

function parseSpeakers(text: string): 'auto' | number {
  if (text === 'auto') return text;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SPEAKERS) return Number(text);
  throw new InvalidArgumentError(`Give auto, or a number from 1 to ${MAX_SPEAKERS}.`);
}

/** People count tracks from 1, and the engine from 0. */
export function parseTrack(text: string): TrackChoice {
  if (text === 'all') return text;
  if (/^[1-9]\d*$/.test(text)) return Number(text) - 1;
  throw new InvalidArgumentError('Give all, or a number: the first sound track is 1.');
}

function addNames(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(/[,，、\n]/)];
}
