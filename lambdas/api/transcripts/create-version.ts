import { ApiError } from '#core/api/errors.ts';
import { copyOf, emptyOn } from '#core/versions/start-version.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import {
  chosenRevision,
  readRevision,
  requireCurrent,
  storeRevision,
} from '#lambdas/domain/revisions/revisions.ts';
import { edited, editsSent } from '#lambdas/domain/revisions/sent-edits.ts';
import { requireRoomForVersion, versionsOf } from '#lambdas/domain/revisions/versions.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

const STARTS = { empty: emptyOn, copy: copyOf };

function requireFreeName(record: TranscriptionRecord, name: string): void {
  if (!versionsOf(record).some((other) => other.name.toLowerCase() === name.toLowerCase())) return;
  throw new ApiError('DUPLICATE_NAME', `Another version is called ${name}.`);
}

export const createVersion: Handler<'createVersion'> = async (
  { runtime, caller, gate },
  { id: fileId, name, language, start, baseRevision, edits = [] },
) => {
  const { record } = await gate.openTranscription(fileId);
  const { revision: source_revision } =
    baseRevision === undefined
      ? chosenRevision(record, {})
      : requireCurrent(record, { baseRevision });
  const begun = STARTS[start](await readRevision(runtime, record, {}), language);
  const transcript = { ...edited(begun, await editsSent(runtime, record, edits)), language };

  let id = '';
  await storeRevision(
    runtime,
    record,
    { transcript, revision: 1, source: 'edit', author: personOf(caller.profile) },
    (current, revision) => {
      requireRoomForVersion(current);
      requireFreeName(current, name);
      const versions_made = (current.versions_made ?? 0) + 1;
      id = `${language}_${versions_made}`;
      return {
        ...current,
        translations: { ...current.translations, [id]: [{ ...revision, is_landmark: true }] },
        versions: { ...current.versions, [id]: { name, source_revision } },
        versions_made,
      };
    },
  );
  return { id, name, language, source_revision };
};
