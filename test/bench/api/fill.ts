import pLimit from 'p-limit';
import { monotonicFactory } from 'ulid';
import { createFilter } from '#core/search/bloom.ts';
import { encodePack, type Pack } from '#core/search/pack.ts';
import { spokenUnits } from '#core/search/passages.ts';
import { speechOf } from '#core/search/speech.ts';
import { keysOf } from '#core/search/terms.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { resultKey } from '#lambdas/store/object-keys.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { packKeyOf } from '#lambdas/store/search-packs.ts';
import { changeTotals } from '#lambdas/store/totals.ts';
import { createRecord, getRecord } from '#lambdas/store/transcriptions.ts';
import type { App } from '#test/support/app.ts';
import { seedTranscription, transcriptSaying } from '#test/support/seed.ts';
import type { User } from '#test/support/user.ts';
import { madeUpText } from './corpus.ts';

/** Half an hour of speech. */
export const WORDS_EACH = 4500;
/** Laying out and storing every transcript would take most of the run, so files share these. */
const DISTINCT_TEXTS = 250;

const KINDS = ['Interview', 'Lecture', 'Réunion', 'Podcast', '会議'];

async function storeTexts({ runtime }: App, user_id: string) {
  const texts = [];
  for (let seed = 0; seed < DISTINCT_TEXTS; seed++) {
    const transcript = transcriptSaying(madeUpText(seed, WORDS_EACH));
    const key = resultKey({ user_id, id: `text-${seed}`, attempt: 1 }, 'transcript.json');
    await writeDocument(runtime, key, transcript);
    texts.push({
      key,
      filter: createFilter(keysOf(spokenUnits(speechOf(transcript.words)).units)),
    });
  }
  return texts;
}

/** Fills the user's first workspace with completed, indexed transcriptions. */
export async function fillWorkspace(app: App, user: User, count: number) {
  const model = await getRecord(app.runtime, await seedTranscription(app, user));
  if (!model) throw new Error('The first transcription was not stored');
  const texts = await storeTexts(app, user.id);
  const nextId = monotonicFactory();
  const packs = new Map<string, Pack>();

  await pLimit(8).map(Array.from({ length: count }).keys(), async (number) => {
    const { key, filter } = texts[number % texts.length] ?? texts[0];
    const record = await createRecord(app.runtime, {
      ...model,
      id: nextId(),
      original_filename: `${KINDS[number % KINDS.length]} ${number} with the team`,
      tags: [`client ${number % 40}`, 'raw'],
      revisions: model.revisions.map((revision) => ({ ...revision, key })),
      sweep_at: null,
      counted: { ...model.counted, as_of: 0 },
      version: 0,
    });
    const pack = packs.get(packKeyOf(record)) ?? new Map();
    packs.set(packKeyOf(record), pack.set(record.id, { revision: 1, filter }));
  });
  for (const [key, pack] of packs) {
    await writeObject(app.runtime, key, encodePack(pack), { ContentType: 'binary/octet-stream' });
  }
  await changeTotals(app.runtime, user.id, (totals) => {
    const amounts = Object.entries(totals.amounts).map(([name, one]) => [name, one * (count + 1)]);
    return { ...totals, amounts: Object.fromEntries(amounts) };
  });
  await user.api('deleteTranscription', { transcriptionId: model.id });
}
