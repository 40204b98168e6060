import { join } from 'node:path';
import type { Bench, Figure, Result } from './bench.ts';
import * as corpus from './corpus.ts';
import * as score from './score.ts';

/** How many points of errors more than the peer's each set may have. */
const ALLOWANCES = { en: 0.3, speakers: 0.3, multilingual: 1 };

const percent = (value: number) => `${value.toFixed(1)}%`;

function errorPercent(files: string[], results: Result[]) {
  return score.percentWrong(
    files.map((file, index) =>
      score.wordErrors(corpus.textOf(file), results[index].words, corpus.languageOf(file)),
    ),
  );
}

/** `peerErrors` stand in for running the peer, in the order of `ALLOWANCES`. */
export function wordFigures(bench: Bench, peerErrors?: number[]): Figure[] {
  const errors = Object.entries(ALLOWANCES).map(([set, allowance], index) => {
    const files = corpus.recordingsIn(bench.settings.corpus, set);
    const ours = errorPercent(files, bench.ours(files));
    const peers = peerErrors?.[index] ?? errorPercent(files, bench.peers(files));
    return {
      name: `Errors on ${set}`,
      measured: `${ours.toFixed(2)}%`,
      target: `the peer's ${percent(peers)} + ${allowance}`,
      isMet: ours <= peers + allowance,
    };
  });

  const files = corpus.recordingsIn(bench.settings.corpus, 'multilingual');
  const right = bench
    .ours(files)
    .filter(({ language }, i) => language === corpus.languageOf(files[i]));
  const measured = `${right.length} of ${files.length}`;
  const isMet = right.length === files.length;
  return [...errors, { name: 'Languages right', measured, target: 'all', isMet }];
}

export function timeFigures(bench: Bench): Figure[] {
  const sets = {
    timed: corpus.recordingsIn(bench.settings.corpus, 'timed'),
    'the long reading': [join(bench.settings.corpus, corpus.LONG_READING)],
  };
  return Object.entries(sets).map(([set, files]) => {
    const errorsMs = bench
      .ours(files)
      .flatMap(({ words }, index) => score.timeErrorsMs(corpus.timesOf(files[index]), words));
    const { percentWithin100Ms, medianMs } = score.summariseTimes(errorsMs);
    return {
      name: `Word times within 100 ms on ${set}`,
      measured: `${percent(percentWithin100Ms)}, median ${medianMs} ms`,
      target: '80%, median 50 ms',
      isMet: percentWithin100Ms >= 80 && medianMs <= 50,
    };
  });
}
