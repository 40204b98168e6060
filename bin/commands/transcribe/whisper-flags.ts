// The flags of OpenAI's `whisper` command, so that a script written for it runs as it is.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { layOutCues } from '#core/captions/layout.ts';
import { customPreset } from '#core/captions/presets.ts';
import { underlinedWordByWord } from '#core/captions/word-by-word.ts';
import { whisperJson, whisperText, whisperTsv } from '#core/formats/whisper/files.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { termsOfPrompt } from '#core/transcript/prompt-terms.ts';
import type { Output } from '../outputs.ts';
import type { SpeechOptions } from './speech-options.ts';

const FORMATS = ['txt', 'vtt', 'srt', 'tsv', 'json'] as const;

/** What `addWhisperFlags` adds to a command's options. */
export interface WhisperFlags {
  outputFormat?: (typeof FORMATS)[number] | 'all';
  outputDir?: string;
  task?: 'transcribe' | 'translate';
  initialPrompt?: string;
  wordTimestamps?: boolean;
  highlightWords?: boolean;
  maxLineWidth?: number;
  maxLineCount?: number;
  maxWordsPerLine?: number;
}

/** They tune its decoder or its hardware, and each takes a value. */
// prettier-ignore
const WITHOUT_EFFECT = [
  'append_punctuations', 'beam_size', 'best_of', 'carry_initial_prompt',
  'compression_ratio_threshold', 'compute_type', 'condition_on_previous_text', 'device', 'fp16',
  'hallucination_silence_threshold', 'length_penalty', 'logprob_threshold', 'model_dir',
  'no_speech_threshold', 'patience', 'prepend_punctuations', 'suppress_tokens', 'temperature',
  'temperature_increment_on_fallback', 'threads', 'vad_filter', 'verbose',
];

function parseBoolean(text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  throw new InvalidArgumentError('Give True or False. Put files before this flag.');
}

/** `None` is its word for no limit, and commander would take undefined for an empty value. */
function parseLimit(text: string): number {
  if (text === 'None') return 0;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 9999, or None.');
}

/** With its own spelling, and with the hyphens that other programs have. */
function flag(name: string, value: string, description: string): Option {
  const hyphenated = name.replaceAll('_', '-');
  const flags = hyphenated === name ? `--${name}` : `--${name}, --${hyphenated}`;
  return new Option(`${flags} ${value}`, description);
}

export function addWhisperFlags(command: Command): Command {
  const formats = [...FORMATS, 'all'];
  const options = [
    flag('output_format', '<format>', "write files in whisper's shapes")
      .choices(formats)
      .conflicts('format'),
    flag('output_dir', '<dir>', 'where to write them').conflicts('out'),
    flag('task', '<task>', 'translate writes English').choices(['transcribe', 'translate']),
    flag('initial_prompt', '<text>', 'its names are spelt as given'),
    flag('word_timestamps', '[bool]', "give each word's times in json").argParser(parseBoolean),
    flag('highlight_words', '[bool]', 'underline each word as it is said').argParser(parseBoolean),
    flag('max_line_width', '<n>', 'characters in a line of subtitles').argParser(parseLimit),
    flag('max_line_count', '<n>', 'lines in a subtitle').argParser(parseLimit),
    flag('max_words_per_line', '<n>', 'words in a subtitle').argParser(parseLimit),
    new Option('-f <format>').choices(formats).hideHelp(),
    new Option('-o <dir>').hideHelp(),
    flag('clip_timestamps', '<times>', '').argParser(refuseClips).hideHelp(),
  ];
  for (const option of options) command.addOption(option.helpGroup("The whisper command's flags:"));
  command.on('option:f', (format: string) => command.setOptionValue('outputFormat', format));
  command.on('option:o', (folder: string) => command.setOptionValue('outputDir', folder));

  for (const name of WITHOUT_EFFECT) {
    const option = flag(name, '<value>', '').hideHelp();
    command.addOption(option).on(`option:${option.name()}`, () => {
      console.error(`--${name} means nothing here, and is passed over.`);
    });
  }
  return command;
}

/** To pass this one over would give a transcript of more than was asked for. */
function refuseClips(times: string): string {
  if (Number(times) === 0) return times;
  throw new InvalidArgumentError('Only whole files are transcribed. Cut the recording first.');
}

export function withWhisperFlags(options: SpeechOptions & WhisperFlags): SpeechOptions {
  const { task, initialPrompt = '', vocabulary = [] } = options;
  return {
    ...options,
    translate: task === 'translate' || options.translate,
    vocabulary: [...vocabulary, ...termsOfPrompt(initialPrompt)],
  };
}

export function laidOutAsAsked(transcript: Transcript, flags: WhisperFlags): Transcript {
  const { maxLineWidth, maxLineCount, maxWordsPerLine } = flags;
  const [track, ...others] = transcript.tracks;
  if (!track || !(maxLineWidth || maxLineCount || maxWordsPerLine)) return transcript;

  const preset = customPreset(transcript.language, {
    ...(maxLineWidth && { maxLineLength: maxLineWidth }),
    ...(maxLineCount && { maxLines: maxLineCount }),
  });
  // A stored preset has room for only a few words, so this limit stays out of it.
  const fewWords = maxWordsPerLine ? { maxWords: maxWordsPerLine, minDurationMs: 0 } : {};
  const cues = layOutCues(transcript, { ...preset, ...fewWords });
  return { ...transcript, tracks: [{ ...track, preset, cues }, ...others] };
}

function textOutput(extension: string, write: (transcript: Transcript) => string): Output {
  return {
    name: extension,
    extension,
    make: (transcript) => ({ bytes: new TextEncoder().encode(write(transcript)), notices: [] }),
  };
}

/** `ours` gives one of our own formats. Like `whisper`, a folder with no format gets them all. */
export function whisperOutputs(
  flags: WhisperFlags,
  ours: (format: 'srt' | 'vtt') => Output,
): Output[] {
  const { outputFormat = 'all', wordTimestamps = false } = flags;
  const byFormat = {
    txt: textOutput('txt', whisperText),
    vtt: ours('vtt'),
    srt: ours('srt'),
    tsv: textOutput('tsv', whisperTsv),
    json: textOutput('json', (transcript) => whisperJson(transcript, wordTimestamps)),
  };
  return (outputFormat === 'all' ? FORMATS : [outputFormat]).map((format) => byFormat[format]);
}

export function highlighted(output: Output): Output {
  if (output.name !== 'srt' && output.name !== 'vtt') return output;
  return { ...output, make: (transcript) => output.make(underlinedWordByWord(transcript)) };
}
