import { join } from 'node:path';
import type { HeardWord } from '#core/transcript/model.ts';
import { matchVoices, voicePrintOf } from '#engine/speech/speakers/voice-prints.ts';
import type { VoicePrint } from '#engine/speech/speakers/voice-prints.ts';
import type { Voices } from '#engine/speech/speakers/voices.ts';
import type { Bench, Figure } from './bench.ts';
import { Reader, spliceReaders } from './conversations.ts';
import * as corpus from './corpus.ts';
import { readersIn } from './readers.ts';
import * as score from './score.ts';
import { VoiceListener } from './voice-listener.ts';

/** How many readers take part in each spliced conversation. */
const SIZES = [2, 3, 4, 5, 6, 2, 3, 4, 5, 6];

interface Talk {
  turns: score.Turn[];
  words: HeardWord[];
}

type HeardTalk = Talk & { voices: Voices };

function talkFigure(name: string, talks: Talk[], mostWrong: number, leastCounted: number): Figure {
  const wrong = score.percentWrong(
    talks.map(({ turns, words }) => score.speakerErrors(turns, words)),
  );
  const counted = talks.filter(
    ({ turns, words }) => score.countSpeakers(turns) === score.countSpeakers(words),
  ).length;
  return {
    name: `Wrong speaker in ${name}`,
    measured: `${wrong.toFixed(1)}%, count right in ${counted} of ${talks.length}`,
    target: leastCounted > 0 ? `${mostWrong}%, count right in ${leastCounted}` : `${mostWrong}%`,
    isMet: wrong <= mostWrong && counted >= leastCounted,
  };
}

/** The print of each speaker that was found, and the reader who said most of their words. */
function speakersIn({ turns, words, voices }: HeardTalk) {
  return [...new Set(words.map(({ speaker }) => speaker))].map((label) => {
    const own = words.filter(({ speaker }) => speaker === label);
    const readers = own.map(({ startMs }) => turns.findLast((turn) => turn.startMs <= startMs));
    const share = (turn: score.Turn) =>
      readers.filter((some) => some?.speaker === turn.speaker).length;
    const [most] = turns.toSorted((a, b) => share(b) - share(a));
    return { reader: Number(most.speaker), print: voicePrintOf(voices, own) };
  });
}

/** Each speaker is looked for among all the known readers, and then as a stranger among the rest. */
function knownVoiceFigures(talks: HeardTalk[], known: VoicePrint[]): Figure[] {
  const trials = talks.flatMap((talk) => {
    const speakers = speakersIn(talk);
    const matches = matchVoices(
      speakers.map(({ print }) => print),
      known,
    );
    return speakers.map(({ reader, print }, index) => ({
      isSuggested: matches[index] === reader,
      isMistaken: matchVoices([print], known.toSpliced(reader, 1))[0] !== undefined,
    }));
  });
  const suggested = trials.filter(({ isSuggested }) => isSuggested).length;
  const mistaken = trials.filter(({ isMistaken }) => isMistaken).length;
  return [
    {
      name: 'A known voice is suggested in another file',
      measured: `${suggested} of ${trials.length}`,
      target: '9 in 10',
      isMet: suggested >= 0.9 * trials.length,
    },
    {
      name: 'A stranger is taken for a known voice',
      measured: `${mistaken} of ${trials.length}`,
      target: 'under 1 in 20',
      isMet: mistaken < trials.length / 20,
    },
  ];
}

export async function heldOutFigures(bench: Bench): Promise<Figure[]> {
  const readers = await Promise.all(readersIn(bench.settings.corpus, 'heldOut').map(Reader.of));
  const listener = new VoiceListener(bench);
  const talks: HeardTalk[] = [];
  for (const [index, size] of SIZES.entries()) {
    const { sound, turns } = spliceReaders(readers, size, index + 1);
    talks.push({ turns, ...(await listener.hear(`spliced-${index}`, sound)) });
  }
  const known: (VoicePrint | undefined)[] = [];
  for (const [index, { introduction }] of readers.entries()) {
    const { words, voices } = await listener.hear(`introduction-${index}`, introduction);
    known.push(voicePrintOf(voices, words));
  }
  await listener.close();

  // A forced Whisper makes no prints.
  const hasPrints = known.every((print) => print !== undefined);
  return [
    talkFigure('spliced readers', talks, 3, 9),
    ...(hasPrints ? knownVoiceFigures(talks, known) : []),
  ];
}

export async function speakerFigures(bench: Bench): Promise<Figure[]> {
  const folder = bench.settings.corpus;
  const recorded = (files: string[]) =>
    bench.ours(files).map(({ words }, index) => ({ words, turns: corpus.turnsOf(files[index]) }));
  const inSpeakers = (prefix: string) => recorded(corpus.recordingsIn(folder, 'speakers', prefix));

  const solos = ['en', 'multilingual', 'timed'].flatMap((set) => corpus.recordingsIn(folder, set));
  const single = bench.ours(solos).filter(({ words }) => score.countSpeakers(words) === 1);
  return [
    talkFigure('the sales call', recorded([join(folder, corpus.SALES_CALL)]), 4, 1),
    talkFigure('the telephone call', inSpeakers('pyannote-'), 4, 1),
    talkFigure('the meetings', inSpeakers('ami-'), 17, 0),
    {
      name: 'One reader is one speaker',
      measured: `${single.length} of ${solos.length}`,
      target: 'all',
      isMet: single.length === solos.length,
    },
    ...(await heldOutFigures(bench)),
  ];
}
