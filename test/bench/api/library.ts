import { setTimeout as sleep } from 'node:timers/promises';
import { searchSpeech } from '#lambdas/api/library/search-speech.ts';
import { listTranscriptions } from '#lambdas/api/transcriptions/list-transcriptions.ts';
import { startApp } from '#test/support/app.ts';
import { addMarks, addMembers, MARKS, MEMBERS } from '../company.ts';
import { wordOfRank } from './corpus.ts';
import { fillWorkspace } from './fill.ts';
import { countReads } from './reads.ts';

const TRANSCRIPTIONS = 5000;
const WARM_UPS = 5;
const RUNS = 60;

const NAMES = ['reunion', '4217', 'client 7', '会議', 'no such name', 'the team'];
/** Common and rare words, two together, and one that is never said. */
const SAID = [[1], [40], [2500], [28_000], [3, 900], [40_000]].map((ranks) =>
  ranks.map(wordOfRank).join(' '),
);

async function percentile95(call: (run: number) => Promise<unknown>) {
  const durations = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) {
    const startedAt = performance.now();
    await call(run);
    durations.push(performance.now() - startedAt);
  }
  return durations.slice(WARM_UPS).sort((a, b) => a - b)[Math.ceil(RUNS * 0.95) - 1];
}

export async function measureLibrary() {
  const app = await startApp();
  try {
    const owner = await app.signUp({ plan: 'pro' });
    await fillWorkspace(app, owner, TRANSCRIPTIONS);
    const { workspaceId, members } = await addMembers(app, owner);
    const [{ user }] = members;
    const firstPage = { workspaceId, page: 1, pageSize: 10, order: 'newest' } as const;
    const {
      total,
      transcriptions: [file],
    } = await user.api('listTranscriptions', firstPage);
    await addMarks(app, owner, file.id, await user.transcriptOf(file));
    const { results } = await user.api('searchSpeech', { workspaceId, query: SAID[2] });
    if (total !== TRANSCRIPTIONS || results.length === 0)
      throw new Error('The library is not full');

    const byName = (run: number) => ({ ...firstPage, search: NAMES[run % NAMES.length] });
    const bySpeech = (run: number) => ({ workspaceId, query: SAID[run % SAID.length] });
    async function saveAndHear(run: number) {
      const { revision } = await user.api('saveTranscript', {
        id: file.id,
        baseRevision: run + 1,
        edits: [],
      });
      const hasHeard = ({ heard }) => heard.at(-1)?.transcription?.revision === revision;
      while (!members.every(hasHeard)) await sleep(1);
    }
    return [
      {
        figure: 'First page, ms',
        limit: 100,
        measured: await percentile95(() => user.api('listTranscriptions', firstPage)),
        ...(await countReads(app, user, (call) => listTranscriptions(call, firstPage))),
      },
      {
        figure: 'Search by name, ms',
        limit: 300,
        measured: await percentile95((run) => user.api('listTranscriptions', byName(run))),
        ...(await countReads(app, user, (call) => listTranscriptions(call, byName(0)))),
      },
      {
        figure: 'Search by speech, ms',
        limit: 1000,
        measured: await percentile95((run) => user.api('searchSpeech', bySpeech(run))),
        ...(await countReads(app, user, (call) => searchSpeech(call, bySpeech(0)))),
      },
      {
        figure: 'A page in order of name, ms',
        measured: await percentile95(() =>
          user.api('listTranscriptions', { ...firstPage, order: 'name' }),
        ),
      },
      {
        figure: `A file's ${MARKS} marks, ms`,
        measured: await percentile95(() => user.api('listMarks', file)),
      },
      {
        figure: `A save, until ${MEMBERS} members have heard of it, ms`,
        limit: 2000,
        measured: await percentile95(saveAndHear),
      },
    ];
  } finally {
    await app.stop();
  }
}
