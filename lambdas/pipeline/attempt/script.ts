import { EditRefused } from '#core/edits/refusal.ts';
import { UnreadableFile } from '#core/formats/unreadable-file.ts';
import { applyScript, parseScript } from '#core/script/apply-script.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readScript } from '#lambdas/store/scripts.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

/** A file's first transcript has the text of its script. One that doesn't fit costs only a notice. */
export async function withScript(
  runtime: Runtime,
  record: TranscriptionRecord,
  heard: Transcript,
): Promise<Transcript> {
  if (!record.has_script || record.revisions.length > 0) return heard;
  const text = await readScript(runtime, record);
  try {
    return applyScript(heard, parseScript(text, heard.frames?.fps));
  } catch (error) {
    if (!(error instanceof EditRefused || error instanceof UnreadableFile)) throw error;
    const message = `The script was not used. ${error.message}`;
    return { ...heard, notices: [...heard.notices, { code: 'script-not-used', message }] };
  }
}
