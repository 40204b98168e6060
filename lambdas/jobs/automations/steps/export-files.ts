import { trackFor } from '#core/automations/edit-steps.ts';
import { counted } from '#core/automations/wording.ts';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS, type ExportFormat } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import type { ExportedFile } from '#core/records/automation-run.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { filesPrefixOf } from '#lambdas/store/automation-runs.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { renderFor } from './render-video.ts';
import { type Performer, type StepCall, transcriptFor } from './step-call.ts';

const LONGEST_WAIT_SECONDS = 60;

interface Source {
  transcript: Transcript;
  /** Set for any but the main track. */
  trackId?: string;
  /** Players find subtitles by names such as `talk.Vertical.srt` and `talk.de.srt`. */
  label?: string;
}

/** The transcript, with the tracks and the translations that earlier steps made. */
async function sourcesFor(call: StepCall): Promise<Source[]> {
  const { runtime, record, earlier, isPreview } = call;
  const transcript = await transcriptFor(call);
  const sources = new Map<string | undefined, Source>([[undefined, { transcript }]]);
  for (const { step } of earlier) {
    const track = step.type === 'reflow' ? trackFor(transcript, step) : undefined;
    if (track && track !== transcript.tracks[0]) {
      sources.set(track.name, { transcript, trackId: track.id, label: track.name });
    }
    if (step.type === 'translate' && !isPreview && record.translations?.[step.language]) {
      const translated = await readRevision(runtime, record, { translation: step.language });
      sources.set(step.language, { transcript: translated, label: step.language });
    }
  }
  return [...sources.values()];
}

async function writeFile(
  { runtime, run, record }: StepCall,
  { transcript, trackId, label }: Source,
  { id, format }: { id: string; format: ExportFormat },
): Promise<ExportedFile> {
  const { extension, contentType } = EXPORT_FORMATS[format];
  const content = await exportTranscript(transcript, format, { trackId });
  await writeObject(runtime, filesPrefixOf(run) + id, content, { ContentType: contentType });
  const name = downloadName([record.original_filename, label].filter(Boolean).join('.'), extension);
  return { id, name, format, language: transcript.language, bytes: content.length };
}

export const exportFiles: Performer<'export'> = async (call, step) => {
  const render = step.video && !call.isPreview ? await renderFor(call, step.video) : undefined;
  if (render && render.status !== 'succeeded') {
    const waitSeconds = Math.min(LONGEST_WAIT_SECONDS, (render.seconds_left ?? 0) + 3);
    return { activity: `${render.percent}% rendered`, waitSeconds };
  }

  const files: ExportedFile[] = [];
  for (const source of await sourcesFor(call)) {
    // A document is the same whatever the track.
    const formats = step.formats.filter(
      (format) => source.trackId === undefined || EXPORT_FORMATS[format].kind !== 'document',
    );
    for (const format of formats) {
      files.push(await writeFile(call, source, { id: `${step.id}-${files.length}`, format }));
    }
  }
  const message = counted(files.length + (render ? 1 : 0), 'file');
  return {
    message: step.video && call.isPreview ? `${message}. Would render the recording too` : message,
    output: { kind: 'files', files, ...(render && { render_id: render.id }) },
  };
};
