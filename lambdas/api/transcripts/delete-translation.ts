import { revisionsOf } from '#lambdas/domain/revisions/revisions.ts';
import { findAndChange } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removeObject } from '#lambdas/store/objects.ts';

export const deleteTranslation: Handler<'deleteTranslation'> = async (
  { runtime, gate },
  { id, language },
) => {
  let keys: string[] = [];
  const { record: before } = await gate.openTranscription(id);
  await findAndChange(runtime, before, (record) => {
    keys = revisionsOf(record, language).map(({ key }) => key);
    const { [language]: _revisions, ...translations } = record.translations ?? {};
    const { [language]: _about, ...versions } = record.versions ?? {};
    return { ...record, translations, versions };
  });
  await Promise.all(keys.map((key) => removeObject(runtime, key)));
  return { success: true };
};
