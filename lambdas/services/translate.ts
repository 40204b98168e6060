import {
  paginateListLanguages,
  TranslateClient,
  TranslateTextCommand,
} from '@aws-sdk/client-translate';
import { ApiError } from '#core/api/errors.ts';
import { translateLanguageCode } from '#engine/speech/amazon/language-codes.ts';
import { perRuntime, type Runtime } from '../runtime/runtime.ts';

const client = perRuntime((runtime) => new TranslateClient(runtime.clientConfig('TRANSLATE')));
/** For the pipeline, where nobody waits and a long transcript is many calls in a row. */
const patientClient = perRuntime(
  (runtime) => new TranslateClient({ ...runtime.clientConfig('TRANSLATE'), maxAttempts: 8 }),
);

/** The answer is kept for a while, so that a service that is absent isn't asked for every page. */
const remembered = perRuntime(() => ({ languages: [] as string[], until: 0 }));
const REMEMBER_MS = { present: 60 * 60_000, absent: 60_000 };

async function askForLanguages(runtime: Runtime): Promise<string[]> {
  const codes: string[] = [];
  for await (const page of paginateListLanguages({ client: client(runtime) }, {})) {
    codes.push(...(page.Languages ?? []).flatMap(({ LanguageCode }) => LanguageCode ?? []));
  }
  return codes.filter((code) => code !== 'auto');
}

/** Amazon Translate's own list. It is empty on one machine, and in a region without the service. */
export async function offeredLanguages(runtime: Runtime): Promise<string[]> {
  const known = remembered(runtime);
  if (Date.now() >= known.until) {
    known.languages = await askForLanguages(runtime).catch((error: unknown) => {
      runtime.log.info('Amazon Translate is not available', { error });
      return [];
    });
    known.until = Date.now() + REMEMBER_MS[known.languages.length > 0 ? 'present' : 'absent'];
  }
  return known.languages;
}

/** The languages that text in this one can be translated into. */
export async function targetsFor(runtime: Runtime, language: string): Promise<string[]> {
  const source = translateLanguageCode(language);
  if (!source) return [];
  return (await offeredLanguages(runtime)).filter((code) => code !== source);
}

export async function translateText(
  runtime: Runtime,
  text: string,
  { from, to, isPatient = false }: { from: string; to: string; isPatient?: boolean },
): Promise<string> {
  const command = new TranslateTextCommand({
    Text: text,
    SourceLanguageCode: translateLanguageCode(from),
    TargetLanguageCode: to,
  });
  try {
    const sender = isPatient ? patientClient(runtime) : client(runtime);
    return (await sender.send(command)).TranslatedText ?? '';
  } catch (cause) {
    runtime.log.error('Could not translate', { error: cause });
    throw new ApiError('BUSY', 'Amazon Translate did not answer. Try again.', { cause });
  }
}
