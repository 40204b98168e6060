import { isByMachine, versionsOf } from '#lambdas/domain/revisions/versions.ts';
import { translationOffer } from '#lambdas/domain/translation/translator.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const listTranslations: Handler<'listTranslations'> = async ({ runtime, gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  const versions = versionsOf(record);
  const translations = versions.map(({ id }) => id).filter(isByMachine);
  const current = record.revisions.at(-1);
  const offer = current?.word_count ? await translationOffer(runtime, current.language) : undefined;
  const available = offer?.languages.filter((code) => !translations.includes(code)) ?? [];
  return { translations, versions, translator: offer?.translator, available };
};
