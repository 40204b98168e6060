import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { targetsFor } from '#lambdas/services/translate.ts';

export const listTranslations: Handler<'listTranslations'> = async ({ runtime, userId }, input) => {
  const record = await findRecord(runtime, { user_id: userId, id: input.id });
  const translations = Object.keys(record.translations ?? {});
  const current = record.revisions.at(-1);
  const targets = current?.word_count ? await targetsFor(runtime, current.language) : [];
  return { translations, available: targets.filter((code) => !translations.includes(code)) };
};
