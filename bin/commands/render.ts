import { extname } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { colord } from 'colord';
import { Aspect } from '#core/clips/clip.ts';
import { parseTime } from '#core/formats/timecode.ts';
import { BUILT_IN_LOOKS, type BuiltInLook } from '#core/looks/built-in-looks.ts';
import type { Look } from '#core/looks/look.ts';
import { FewWords } from '#core/transcript/model.ts';
import { AUTO } from '#engine/speech/lineup.ts';
import { ensureNativePackages } from '../setup/native-packages.ts';
import { encodingOption } from './read-subtitles.ts';
import type { RenderOptions } from './render/render.ts';
import { reasonFor, report } from './report.ts';
import { parseLanguage, parseTrack } from './transcribe/speech-options.ts';

const LOOK_NAMES = Object.keys(BUILT_IN_LOOKS).join(', ');
/** None of these can be done without encoding the picture again. */
const ONLY_WHEN_BURNT_IN = ['aspect', 'fit', 'focus', 'from', 'to', 'cutPauses', 'cutFillers'];

export function renderCommand(): Command {
  return new Command('render')
    .description('Make a video with captions burnt in, or with subtitles that can be switched on.')
    .argument('<file>', 'a video, or sound, which is shown as a waveform')
    .requiredOption('--out <file>', 'an MP4, an MP3 for the sound alone, or with --soft an MKV')
    .option('--captions <file>', 'subtitles in any format that convert reads (default: transcribe)')
    .option('--look <name>', `${LOOK_NAMES} (default: broadcast)`, parseLook)
    .option('--words <1-4>', 'show this many words at a time', parseWords)
    .addOption(new Option('--aspect <shape>', "the picture's shape").choices(Aspect.options))
    .addOption(
      new Option('--fit <how>', 'for another shape (default: crop)').choices(['crop', 'blur']),
    )
    .option(
      '--focus <0-100>',
      'where the crop is, from the left or the top (default: 50)',
      parseFocus,
    )
    .option('--from <time>', 'where to start, such as 1:05', parseMoment)
    .option('--to <time>', 'where to end', parseMoment)
    .option('--cut-pauses', 'shorten pauses of over a second')
    .option('--cut-fillers', 'cut out "uh" and "um"')
    .option('--backdrop <colour|image>', 'what sound with no picture is shown over', parseBackdrop)
    .addOption(
      new Option('--soft', 'add the subtitles as a track, and encode nothing').conflicts(
        ONLY_WHEN_BURNT_IN,
      ),
    )
    .option('--track <n|all>', 'a sound track, from 1, or all of them', parseTrack)
    .option('--language <code>', 'the language spoken, such as de (default: detect)', parseLanguage)
    .option('--model <name|dir>', 'the speech model, as for transcribe', AUTO)
    .addOption(encodingOption())
    .action(render);
}

async function render(file: string, options: RenderOptions): Promise<void> {
  ensureNativePackages();
  // FFmpeg is slow to load, and most commands don't need it.
  const { renderTo } = await import('./render/render.ts');
  try {
    await renderTo(file, options);
  } catch (error) {
    report(file, reasonFor(error, file));
    process.exitCode = 1;
  }
}

function parseLook(name: string): Look {
  const known = name.toLowerCase();
  if (Object.hasOwn(BUILT_IN_LOOKS, known)) return BUILT_IN_LOOKS[known as BuiltInLook];
  throw new InvalidArgumentError(`Choose from ${LOOK_NAMES}.`);
}

function parseWords(text: string): number {
  if (FewWords.safeParse(Number(text)).success) return Number(text);
  throw new InvalidArgumentError('Give a number from 1 to 4.');
}

function parseFocus(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= 100) return Number(text) / 100;
  throw new InvalidArgumentError('Give a number from 0 to 100.');
}

function parseMoment(text: string): number {
  const ms = parseTime(text);
  if (ms === undefined) throw new InvalidArgumentError('Give seconds, or a time such as 1:05.');
  return ms;
}

function parseBackdrop(text: string): RenderOptions['backdrop'] {
  if (extname(text) !== '') return { imagePath: text };
  if (colord(text).isValid()) return { colour: colord(text).alpha(1).toHex() };
  throw new InvalidArgumentError("Give a colour such as '#172554', or an image file.");
}
