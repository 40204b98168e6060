import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { beginEditsUpload } from './begin-edits-upload.ts';
import { createVersion } from './create-version.ts';
import { deleteTranslation } from './delete-translation.ts';
import { exportTranscript } from './export-transcript.ts';
import { findShots } from './find-shots.ts';
import { getMedia } from './get-media.ts';
import { getShots } from './get-shots.ts';
import { getTranscript } from './get-transcript.ts';
import { listRevisions } from './list-revisions.ts';
import { listTranslations } from './list-translations.ts';
import { restoreRevision } from './restore-revision.ts';
import { saveTranscript } from './save-transcript.ts';
import { translateTranscript } from './translate-transcript.ts';

export const handler = serveApi<'transcripts'>({
  beginEditsUpload,
  createVersion,
  deleteTranslation,
  exportTranscript,
  findShots,
  getMedia,
  getShots,
  getTranscript,
  listRevisions,
  listTranslations,
  restoreRevision,
  saveTranscript,
  translateTranscript,
});
