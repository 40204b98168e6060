import { Command } from 'commander';
import { applyScript } from '#core/script/apply-script.ts';
import { Refusal } from '#engine/refusal.ts';
import { folders, standardOutput } from './destinations.ts';
import {
  addOutputOptions,
  type Delivery,
  type OutputOptions,
  outputsOf,
  writeTranscripts,
} from './output.ts';
import { outputOf } from './outputs.ts';
import { encodingOption } from './read-subtitles.ts';
import { reportingRefusals } from './report.ts';
import {
  findInputs,
  type Inputs,
  STANDARD_INPUT,
  transcribeStandardInput,
} from './transcribe/inputs.ts';
import { openScript } from './transcribe/script.ts';
import {
  addSpeechOptions,
  type SpeechOptions,
  transcriberFor,
} from './transcribe/speech-options.ts';
import {
  addWhisperFlags,
  highlighted,
  laidOutAsAsked,
  type WhisperFlags,
  whisperOutputs,
  withWhisperFlags,
} from './transcribe/whisper-flags.ts';

type Options = SpeechOptions &
  OutputOptions &
  WhisperFlags & { script?: string; encoding?: string };

export function transcribeCommand(): Command {
  const command = new Command('transcribe')
    .description('Transcribe audio or video, on this machine or on a server.')
    .argument(
      '<file...>',
      'recordings in any common format, folders of them, or - for standard input',
    );
  addSpeechOptions(command)
    .option(
      '--script <file>',
      'time this TXT or DOCX, or re-sync these subtitles, and keep their text',
    )
    .addOption(encodingOption());
  addWhisperFlags(addOutputOptions(command, 'srt'));

  return command.action((given: string[], options: Options) => {
    const namesOurFormats = command.getOptionValueSource('format') === 'cli';
    return reportingRefusals(() => transcribe(given, options, namesOurFormats));
  });
}

/** With `--output_format` or `--output_dir`, files are written as `whisper` writes them. */
function deliveryFor(inputs: Inputs, options: Options, namesOurFormats: boolean): Delivery {
  const { outputFormat, outputDir, out, names: speakers, start, skipExisting } = options;
  const isLikeWhisper = outputFormat !== undefined || outputDir !== undefined;
  const outputs =
    isLikeWhisper && !namesOurFormats
      ? whisperOutputs(options, (format) => outputOf(format, { speakers, start }))
      : outputsOf(options);

  const isOneResult = inputs.files.length === 1 && !inputs.hasFolder && outputs.length === 1;
  const prints = isOneResult && out === undefined && !isLikeWhisper;
  return {
    outputs: options.highlightWords ? outputs.map(highlighted) : outputs,
    destination: prints ? standardOutput() : folders(inputs.stemOf, inputs.files),
    skipExisting,
  };
}

async function transcribe(
  given: string[],
  options: Options,
  namesOurFormats: boolean,
): Promise<void> {
  const inputs = await findInputs(given, options.outputDir ?? options.out);
  const { files } = inputs;
  if (options.script && files.length > 1) throw new Refusal('A script goes with one recording.');
  const scriptAt = options.script ? await openScript(options.script, options.encoding) : undefined;
  const transcriber = await transcriberFor(withWhisperFlags(options));

  await writeTranscripts(files, deliveryFor(inputs, options, namesOurFormats), async (file) => {
    const heard = await (file === STANDARD_INPUT
      ? transcribeStandardInput(transcriber)
      : transcriber(file));
    const written = scriptAt ? applyScript(heard, scriptAt(heard.frames?.fps)) : heard;
    return laidOutAsAsked(written, options);
  });
}
