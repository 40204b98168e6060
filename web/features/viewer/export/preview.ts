import { anonymise } from '#core/anonymise/anonymise.ts';
import type { Pseudonym } from '#core/anonymise/pseudonyms.ts';
import type { ExportFormat, ExportOptions } from '#core/formats/catalogue.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { positionOf } from '#core/transcript/positions.ts';

const CUES = 12;

/** These aren't text, so their nearest kin stands in. */
const SHOWN_AS: Partial<Record<ExportFormat, ExportFormat>> = { docx: 'txt', stl: 'srt' };

function openingOf(transcript: Transcript): Transcript {
  const tracks = transcript.tracks
    .slice(0, 1)
    .map((track) => ({ ...track, cues: track.cues.slice(0, CUES) }));
  const count = positionOf(transcript.words, tracks[0]?.cues.at(-1)?.lastWord ?? -1) + 1;
  return { ...transcript, tracks, words: transcript.words.slice(0, count) };
}

/** How a file will begin, by the same code that writes it. */
export async function previewOf(
  transcript: Transcript,
  format: ExportFormat,
  options: ExportOptions,
  pseudonyms: readonly Pseudonym[] | undefined,
): Promise<string> {
  const { exportTranscript } = await import('#core/formats/export.ts');
  const opening = openingOf(transcript);
  const shown = pseudonyms ? anonymise(opening, pseudonyms) : opening;
  return new TextDecoder().decode(
    await exportTranscript(shown, SHOWN_AS[format] ?? format, options),
  );
}
