import { presetFor } from '../../captions/presets.ts';
import { mayOverlap, MOST_AT_ONCE } from '../../captions/structure.ts';
import { isLanguageTag } from '../../languages.ts';
import { mainTrack } from '../../transcript/create-transcript.ts';
import {
  type CaptionTrack,
  type Cue,
  type Notice,
  type TimeSpan,
  type Transcript,
  TRANSCRIPT_VERSION,
  type Word,
} from '../../transcript/model.ts';
import { type Run, splitIntoRuns } from '../../transcript/runs.ts';
import { spreadOver } from '../../transcript/word-times.ts';
import { type CueWord, linesOfCue } from './cue-words.ts';
import { guessLanguage } from './guess-language.ts';
import type { SubtitleCue, Subtitles } from './subtitles.ts';

/** A message names this many lines of the file, and counts the rest. */
const MAX_NAMED_LINES = 10;
const CUES_TO_TELL_THE_LANGUAGE = 1000;
/** A shorter overlap is a slip, and so is a longer one between two cues of one speaker. */
const DELIBERATE_OVERLAP_MS = 500;

/** Gathers a file's cues as words, which follow one another in time although cues may overlap. */
class Gatherer {
  readonly words: Word[] = [];
  readonly cues: Cue[] = [];
  /** Ids by name. */
  readonly speakers = new Map<string, string>();

  /** Takes cues that start together, whose words share the time until the next cues start. */
  add(together: Run<SubtitleCue>, nextStartMs: number): void {
    const worded = together.map((cue) => ({ cue, lines: linesOfCue(cue.utterances) }));
    const lastEndMs = together.reduce((latest, { endMs }) => Math.max(latest, endMs), 0);
    let nextId = this.words.length;
    this.#addWords(
      worded.flatMap(({ lines }) => lines.flat()),
      { startMs: together[0].startMs, endMs: Math.min(lastEndMs, nextStartMs) },
    );

    for (const {
      cue: { startMs, endMs, placement },
      lines,
    } of worded) {
      const [firstWord, ...breaks] = lines.map(({ length }) => (nextId += length) - length);
      if (firstWord === undefined) continue;
      const cue: Cue = { startMs, endMs, firstWord, lastWord: nextId - 1, breaks };
      if (placement) cue.placement = placement;
      if (new Set(lines.map(([first]) => first?.speaker)).size > 1) cue.undashed = true;
      this.cues.push(this.#layered(cue));
    }
  }

  #addWords(words: readonly CueWord[], span: TimeSpan): void {
    const inside = (ms: number): number => Math.min(Math.max(ms, span.startMs), span.endMs);
    const stretches = splitIntoRuns(words, (_, { startMs }) => startMs !== undefined);
    for (const [index, stretch] of stretches.entries()) {
      const startMs = inside(stretch[0].startMs ?? span.startMs);
      const endMs = inside(stretches[index + 1]?.[0].startMs ?? span.endMs);
      for (const word of spreadOver(stretch, { startMs, endMs })) this.#addWord(word);
    }
  }

  #addWord({ text, startMs: wantedMs, endMs, speaker, ...rest }: CueWord & TimeSpan): void {
    const startMs = Math.max(wantedMs, this.words.at(-1)?.endMs ?? 0);
    const word: Word = {
      id: this.words.length,
      text,
      startMs,
      endMs: Math.max(endMs, startMs + 1),
    };
    if (speaker !== undefined) {
      word.speaker = this.speakers.get(speaker) ?? `s${this.speakers.size + 1}`;
      this.speakers.set(speaker, word.speaker);
    }
    this.words.push(Object.assign(word, rest));
  }

  /** Someone who talks over another, or a cue that shows wholly within another, gets a layer. */
  #layered(cue: Cue): Cue {
    const speakerOf = ({ firstWord }: Cue): string | undefined => this.words[firstWord]?.speaker;
    const showing = this.cues.slice(-MOST_AT_ONCE).filter(({ endMs }) => endMs > cue.startMs);
    const isDeliberate = (other: Cue): boolean =>
      Math.min(other.endMs, cue.endMs) - cue.startMs >= DELIBERATE_OVERLAP_MS &&
      (other.endMs >= cue.endMs || speakerOf(other) !== speakerOf(cue));
    if (!showing.some((other) => !mayOverlap(other, cue) && isDeliberate(other))) return cue;

    let layer = 1;
    while (showing.some((other) => other.layer === layer)) layer++;
    return { ...cue, layer };
  }
}

/** A transcript whose main track has the file's own cues, and whose words share their times. */
export function transcriptFromSubtitles(subtitles: Subtitles): Transcript {
  const language = languageOf(subtitles);
  const { minDurationMs } = presetFor('default', language);
  const worded = subtitles.cues.filter(({ utterances }) =>
    utterances.some(({ text }) => text.trim() !== ''),
  );
  const inOrder = worded
    .map((cue) => (isBackwards(cue) ? { ...cue, endMs: cue.startMs + minDurationMs } : cue))
    .sort((a, b) => a.startMs - b.startMs);

  const gathered = new Gatherer();
  const groups = splitIntoRuns(inOrder, (previous, cue) => cue.startMs > previous.startMs);
  for (const [index, together] of groups.entries()) {
    gathered.add(together, groups[index + 1]?.[0].startMs ?? Infinity);
  }

  const { words, cues, speakers } = gathered;
  return {
    version: TRANSCRIPT_VERSION,
    language,
    durationMs: cues.reduce((latest, cue) => Math.max(latest, cue.endMs), words.at(-1)?.endMs ?? 0),
    speakers: [...speakers].map(([name, id]) => ({ id, name })),
    words,
    tracks: [{ ...mainTrack(language, cues), voices: voicesOf(subtitles, speakers.size) }],
    notices: noticesFor(subtitles, worded),
    review: [],
    ...(subtitles.frames && { frames: subtitles.frames }),
  };
}

function voicesOf({ hadNamesInText }: Subtitles, count: number): CaptionTrack['voices'] {
  if (hadNamesInText) return 'in-text';
  return count > 0 ? 'tagged' : 'none';
}

function languageOf({ language, cues }: Subtitles): string {
  if (language !== undefined && isLanguageTag(language)) return language;
  const texts = cues
    .slice(0, CUES_TO_TELL_THE_LANGUAGE)
    .map(({ utterances }) => utterances.map(({ text }) => text).join(''));
  return guessLanguage(texts.join('\n'));
}

function isBackwards(cue: SubtitleCue): boolean {
  return cue.endMs <= cue.startMs;
}

function noticesFor(subtitles: Subtitles, cues: readonly SubtitleCue[]): Notice[] {
  const { unreadableLines, hasOtherStyling } = subtitles;
  const notices = [...(subtitles.notices ?? [])];
  if (unreadableLines.length > 0) {
    const message = `Left out what couldn't be read as a cue, at ${nameLines(unreadableLines)}.`;
    notices.push({ code: 'unreadable-cues', message });
  }
  const backwards = cues.filter(isBackwards).map((cue) => cue.line);
  if (backwards.length > 0) {
    const message = `Gave a new end to what didn't end after it started, at ${nameLines(backwards)}.`;
    notices.push({ code: 'backwards-cues', message });
  }
  if (hasOtherStyling) {
    const message =
      'Fonts, sizes and effects were not kept. Italics, bold, underlines, colours and places were.';
    notices.push({ code: 'styling-removed', message });
  }
  return notices;
}

/** "line 7", or "line 7, line 12 and 3 more". */
export function nameLines(lines: readonly number[]): string {
  const named = lines.slice(0, MAX_NAMED_LINES).map((line) => `line ${line}`);
  if (lines.length > named.length) named.push(`${lines.length - named.length} more`);
  return new Intl.ListFormat('en-GB').format(named);
}
