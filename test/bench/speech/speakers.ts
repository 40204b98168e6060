import { writeWav } from '#test/support/speech-sounds.ts';
import type { Bench, Figure } from './bench.ts';
import * as corpus from './corpus.ts';
import * as score from './score.ts';

/** Which readers take part in each conversation. Every reader has a part in several. */
const CASTS = [
  [0, 1],
  [2, 3],
  [4, 5],
  [6, 0, 3],
  [1, 2, 5],
  [3, 4, 6, 1],
];
const MAX_WRONG_SPEAKER_PERCENT = 8;

const percent = (value: number) => `${value.toFixed(1)}%`;

function conversationFigure(
  bench: Bench,
  name: string,
  talks: { file: string; turns: score.Turn[] }[],
) {
  const results = bench.ours(talks.map(({ file }) => file));
  const wrong = score.percentWrong(
    talks.map(({ turns }, index) => score.speakerErrors(turns, results[index].words)),
  );
  const counted = talks.filter(
    ({ turns }, index) => score.countSpeakers(turns) === score.countSpeakers(results[index].words),
  );
  return {
    name: `Wrong speaker in ${name}`,
    measured: `${percent(wrong)}, count right in ${counted.length} of ${talks.length}`,
    target: `${MAX_WRONG_SPEAKER_PERCENT}%, every count right`,
    isMet: wrong <= MAX_WRONG_SPEAKER_PERCENT && counted.length === talks.length,
  };
}

export async function speakerFigures(bench: Bench): Promise<Figure[]> {
  const folder = bench.settings.corpus;
  const recorded = (prefix: string) =>
    corpus
      .recordingsIn(folder, 'speakers', prefix)
      .map((file) => ({ file, turns: corpus.turnsOf(file) }));

  const readers = corpus.readers(folder);
  const spliced = [];
  for (const cast of CASTS) {
    const parts = cast.map((reader) => readers[reader]);
    const { sound, turns } = await corpus.spliceConversation(parts, 3);
    spliced.push({ file: writeWav(bench.path(`cast-${cast.join('-')}.wav`), sound), turns });
  }

  const solos = ['en', 'multilingual', 'timed'].flatMap((set) => corpus.recordingsIn(folder, set));
  const single = bench.ours(solos).filter(({ words }) => score.countSpeakers(words) === 1);
  const { name, measured } = conversationFigure(bench, 'the meetings', recorded('ami-'));
  return [
    conversationFigure(bench, 'the telephone call', recorded('pyannote-')),
    conversationFigure(bench, 'spliced readers', spliced),
    {
      name: 'One reader is one speaker',
      measured: `${single.length} of ${solos.length}`,
      target: 'all',
      isMet: single.length === solos.length,
    },
    { name, measured },
  ];
}
