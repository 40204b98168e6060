import { Command, InvalidArgumentError } from 'commander';
import { baseLanguage, isKnownLanguage } from '#core/languages.ts';
import { MAX_SPEAKERS, type TrackChoice } from '#core/records/transcription.ts';
import { applyScript } from '#core/script/apply-script.ts';
import { Refusal } from '#engine/refusal.ts';
import { AUTO } from '#engine/speech/lineup.ts';
import { ensureNativePackages } from '../setup/native-packages.ts';
import { addOutputOptions, writeTranscripts, type OutputOptions } from './output.ts';
import { encodingOption } from './read-subtitles.ts';
import { openScript } from './transcribe/script.ts';
import type { TranscribeOptions } from './transcribe/transcriber.ts';

export function transcribeCommand(): Command {
  const command = new Command('transcribe')
    .description('Transcribe audio or video on this machine.')
    .argument('<file...>', 'recordings, in any common format')
    .option('--language <code>', 'the language spoken, such as de (default: detect)', parseLanguage)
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
      '--script <file>',
      'time this TXT or DOCX, or re-sync these subtitles, and keep their text',
    )
    .addOption(encodingOption())
    .option('--model <name|dir>', 'parakeet, a Whisper size, a repository or a folder', AUTO);

  return addOutputOptions(command, 'srt').action(transcribe);
}

async function transcribe(
  files: string[],
  options: TranscribeOptions & OutputOptions & { script?: string; encoding?: string },
): Promise<void> {
  ensureNativePackages();
  // FFmpeg and the model's runtime are slow to load, and no other command needs them.
  const { openTranscriber } = await import('./transcribe/transcriber.ts');
  try {
    if (options.script && files.length > 1) throw new Refusal('A script goes with one recording.');
    const scriptAt = options.script
      ? await openScript(options.script, options.encoding)
      : undefined;
    const transcriber = await openTranscriber(options);
    await writeTranscripts(files, options, async (file) => {
      const heard = await transcriber(file);
      return scriptAt ? applyScript(heard, scriptAt(heard.frames?.fps)) : heard;
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** The region is kept, since that of `zh-TW` says what script to write. */
export function parseLanguage(tag: string): string {
  if (isKnownLanguage(baseLanguage(tag))) return tag;
  throw new InvalidArgumentError('Give a code such as en, de or ja, or leave it out to detect it.');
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
