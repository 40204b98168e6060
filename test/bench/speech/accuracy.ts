import { join } from 'node:path';
import type { Bench, Figure } from './bench.ts';
import * as corpus from './corpus.ts';
import * as score from './score.ts';

const CJK = ['ja', 'ko', 'zh'];
const isCjk = (file: string) => CJK.includes(corpus.languageOf(file));

const percent = (value: number) => `${value.toFixed(1)}%`;

function errorFigure(bench: Bench, name: string, files: string[], most: number): Figure {
  const wrong = score.percentWrong(corpus.errorsIn(files, bench.ours(files)));
  return { name, measured: `${wrong.toFixed(2)}%`, target: `${most}%`, isMet: wrong <= most };
}

function allFigure(name: string, outcomes: boolean[]): Figure {
  const measured = `${outcomes.filter(Boolean).length} of ${outcomes.length}`;
  return { name, measured, target: 'all', isMet: outcomes.every(Boolean) };
}

export function wordFigures(bench: Bench): Figure[] {
  const [english, conversations, others] = ['en', 'speakers', 'multilingual'].map((set) =>
    corpus.recordingsIn(bench.settings.corpus, set),
  );
  const [european, cjk] = [others.filter((file) => !isCjk(file)), others.filter(isCjk)];
  return [
    errorFigure(bench, 'Errors in English', english, 4.3),
    errorFigure(bench, 'Errors in conversations', conversations, 22),
    errorFigure(bench, 'Errors in other European languages', european, 5),
    errorFigure(bench, 'Errors in Japanese, Korean and Chinese', cjk, 11),
    allFigure(
      'Of those, punctuated',
      bench.ours(cjk).map(({ words }) => words.some(({ text }) => /\p{P}$/u.test(text))),
    ),
    allFigure(
      'Languages right',
      bench.ours(others).map(({ language }, i) => language === corpus.languageOf(others[i])),
    ),
  ];
}

export function timeFigures(bench: Bench): Figure[] {
  const sets = [
    { set: 'timed', files: corpus.recordingsIn(bench.settings.corpus, 'timed'), least: 82 },
    {
      set: 'the long reading',
      files: [join(bench.settings.corpus, corpus.LONG_READING)],
      least: 88,
    },
  ];
  return sets.map(({ set, files, least }) => {
    const errorsMs = bench
      .ours(files)
      .flatMap(({ words }, index) => score.timeErrorsMs(corpus.timesOf(files[index]), words));
    const { percentWithin100Ms, medianMs } = score.summariseTimes(errorsMs);
    return {
      name: `Word times within 100 ms on ${set}`,
      measured: `${percent(percentWithin100Ms)}, median ${medianMs} ms`,
      target: `${least}%`,
      isMet: percentWithin100Ms >= least,
    };
  });
}
