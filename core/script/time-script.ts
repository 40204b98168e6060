import { bestBreaks } from '../captions/fit.ts';
import { layOutWithin, type TextRules } from '../captions/layout.ts';
import { cuesOnFrames } from '../frames/on-frames.ts';
import type { Cue, Transcript, Word } from '../transcript/model.ts';
import { lastOf, type Run, splitIntoRuns } from '../transcript/runs.ts';
import { speakerIds } from '../transcript/speakers.ts';
import { alignWithSpeech, spansFor, unspokenSpots } from './align.ts';
import type { ScriptWord } from './read-script.ts';

/** What wasn't said gets cues of its own, in whatever time is left, so that it puts no other out of step. */
function layOut(
  words: readonly Word[],
  unspoken: readonly Run<Word>[],
  rules: TextRules,
  durationMs: number,
): Cue[] {
  const unsaid = new Set(unspoken.flat());
  const openers = new Set(unspoken.map((run) => lastOf(run).id + 1));
  const said = layOutWithin(
    { startMs: 0, endMs: durationMs },
    words.filter((word) => !unsaid.has(word)),
    rules,
    openers,
  );
  const extra = unspoken.map((run) => ({
    startMs: run[0].startMs,
    endMs: lastOf(run).endMs,
    firstWord: run[0].id,
    lastWord: lastOf(run).id,
    breaks: bestBreaks(run, rules),
  }));

  const cues: Cue[] = [...said, ...extra].sort((a, b) => a.firstWord - b.firstWord);
  // From the end, so that each cue gives way to the one that follows it.
  let limitMs = durationMs;
  for (const cue of cues.toReversed()) {
    cue.startMs = Math.max(0, Math.min(cue.startMs, limitMs - 1));
    cue.endMs = Math.max(cue.startMs + 1, Math.min(cue.endMs, limitMs));
    limitMs = cue.startMs;
  }
  return cuesOnFrames(cues, rules.preset, { ...rules, durationMs });
}

/** A transcript with the script's own words, each at the time at which `heard` has it said. */
export function timeScript(heard: Transcript, script: readonly ScriptWord[]): Transcript {
  const { placed, unscripted } = alignWithSpeech(script, heard.words);
  const spans = spansFor(script, placed, heard.durationMs);
  const ids = speakerIds(script);

  let lastHeard = placed.find(({ speaker }) => speaker)?.speaker;
  const words = script.map(({ opensSentence, speaker: name, ...word }, id): Word => {
    lastHeard = placed[id]?.speaker ?? lastHeard;
    const speaker = ids.size > 0 ? name && ids.get(name) : lastHeard;
    return { id, ...word, startMs: 0, endMs: 0, ...spans[id], ...(speaker && { speaker }) };
  });
  const used = new Set(words.map(({ speaker }) => speaker));
  const unspoken = splitIntoRuns(
    words.filter(({ id }) => placed[id]?.isUnspoken),
    (_, { id }) => script[id]?.opensSentence === true,
  );

  const { unwritten, ...kept } = heard;
  const durationMs = Math.max(heard.durationMs, words.at(-1)?.endMs ?? 0);
  return {
    ...kept,
    speakers:
      ids.size > 0
        ? [...ids].map(([name, id]) => ({ id, name }))
        : heard.speakers.filter(({ id }) => used.has(id)),
    words,
    tracks: heard.tracks.map(({ voices, ...track }) => ({
      ...track,
      cues: layOut(words, unspoken, { ...heard, preset: track.preset }, durationMs),
    })),
    review: [...unspokenSpots(words, placed), ...unscripted].sort((a, b) => a.startMs - b.startMs),
  };
}
