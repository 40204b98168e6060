import { TRANSCRIPT_JSON_VERSION, type TranscriptJson } from '../transcript-json.ts';
import { cuesOf, type Source } from './source.ts';

export function writeJson(source: Source): string {
  const { language, durationMs, speakers, words, notices, review, models, frames } =
    source.transcript;
  const json: TranscriptJson = {
    version: TRANSCRIPT_JSON_VERSION,
    language,
    durationMs,
    speakers,
    words: words.map(({ id, ...word }) => word),
    cues: Array.from(cuesOf({ ...source, speakers: true, alongside: undefined }), (cue) => ({
      startMs: cue.startMs,
      endMs: cue.endMs,
      text: cue.lines.join('\n'),
      speaker: cue.turns.length === 1 ? cue.speakers[0]?.id : undefined,
      placement: cue.placement,
      layer: cue.layer,
    })),
    notices,
    review,
    models,
    frames,
  };
  return `${JSON.stringify(json, undefined, 2)}\n`;
}
