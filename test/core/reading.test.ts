import { describe, expect, it } from 'vitest';
import { anonymise, spansToSilence } from '#core/anonymise/anonymise.ts';
import { Pseudonyms, withPseudonyms } from '#core/anonymise/pseudonyms.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { differencesBetween } from '#core/edits/differences.ts';
import { renameSpeaker } from '#core/edits/speakers.ts';
import { correctText } from '#core/edits/text.ts';
import { giveToNumber, joinTurn, splitTurn } from '#core/edits/turns.ts';
import { writeChapterList, writeChapterVtt } from '#core/formats/write/chapters.ts';
import { anchorOf, locate } from '#core/marks/anchors.ts';
import { passagesOf } from '#core/marks/passages.ts';
import { reportAsCsv, reportRow } from '#core/marks/report.ts';
import { talkOf } from '#core/transcript/talk.ts';
import { joinWords } from '#core/transcript/text.ts';
import { transcriptOf } from './transcript/samples.ts';

const TALK = transcriptOf('@ann One two three four five. [900] @bo Six seven.');
const retype = (from: number, to: number, text: string, before = TALK) =>
  correctText(before, [{ from, to, text }]);
const whoSays = ({ words, speakers }) =>
  words.map(({ speaker }) => 1 + speakers.findIndex(({ id }) => id === speaker)).join('');

describe('pseudonyms', () => {
  const list = Object.entries({
    Diane: 'P1',
    'Diane Smith': 'P2',
    'Smith Jones': 'P3',
    Zoë: 'P4',
    田中: 'P5',
    민수: 'P6',
    "O'Neil": 'P7',
  }).map(([name, pseudonym]) => ({ name, pseudonym }));

  it.each([
    ['Diane’s turn, DIANE said', 'P1’s turn, P1 said'],
    ['diane_smith-2, callWithDiane2', 'P2-2, callWithP12'],
    ['Diane Smith Jones left', 'P2 left'],
    ['Zoe, Zoë and Zoe\u0308', 'P4, P4 and P4'],
    ['これは田中さんです', 'これはP5さんです'],
    ['민수는 왔다', 'P6는 왔다'],
    ['O’Neil or ONeil', 'P7 or P7'],
    ['Mediane Zoetrope', 'Mediane Zoetrope'],
  ])('turn %s into %s', (text, expected) => {
    expect(withPseudonyms(text, list)).toBe(expected);
  });

  it("can't hold a name themselves", () => {
    expect(Pseudonyms.safeParse([{ name: 'Diane', pseudonym: 'Not diane' }]).success).toBe(false);
  });

  it('leave a name nowhere in a transcript, and say where it is spoken', () => {
    const said = transcriptOf('@a I am Diane Smith, yes.');
    const named = {
      ...said,
      words: said.words.map((word) => ({ ...word, speaker: 'diane' })),
      speakers: [{ id: 'diane', name: 'Diane' }],
      tracks: said.tracks.map((track) => ({ ...track, name: 'For Diane' })),
      notices: [{ code: 'x', message: 'Diane' }],
      review: [{ kind: 'low-confidence', startMs: 0, endMs: 1, text: 'Diane' }],
    };
    const hidden = anonymise(named, list);
    requireConsistent(hidden);
    expect(joinWords(hidden.words)).toBe('I am P2, yes.');
    expect(JSON.stringify(hidden)).not.toMatch(/diane|smith/i);
    expect(spansToSilence(named, list)).toEqual(
      said.words
        .slice(2, 4)
        .map(({ startMs, endMs }) => ({ startMs: startMs - 200, endMs: endMs + 200 })),
    );
  });
});

describe('a mark', () => {
  const anchor = anchorOf(TALK.words.slice(1, 4));
  const quoted = ({ words }) => {
    const { from, to } = locate(words, anchor);
    return joinWords(words.slice(from, to));
  };
  const shifted = {
    words: TALK.words.map((word) => ({
      ...word,
      startMs: word.startMs + 9000,
      endMs: word.endMs + 9000,
    })),
  };
  const renumbered = { words: TALK.words.map((word) => ({ ...word, id: word.id + 50 })) };

  it.each([
    ['words are added before it', retype(0, 1, 'And so one'), 'two three four'],
    ['its inside is retyped', retype(2, 3, 'and a half'), 'two and a half four'],
    ['its first word is retyped', retype(1, 2, 'too'), 'too three four'],
    ['its last word is deleted', retype(3, 4, ''), 'two three'],
    ['all its words are deleted', retype(1, 4, ''), ''],
    ['the words are moved in time', shifted, 'two three four'],
    ['the file is transcribed again', renumbered, 'two three four'],
  ])('is found when %s', (_what, transcript, expected) => {
    expect(quoted(transcript)).toBe(expected);
  });

  it('goes into a spreadsheet as text', () => {
    const author = { id: null, name: '=Gil' };
    const mark = { anchor, author, comments: [{ author, text: 'Ask Diane' }], is_resolved: false };
    const [passage] = passagesOf(TALK, [mark]);
    const row = reportRow(passage, { name: 'Diane', address: '/t' }, [
      { name: 'Diane', pseudonym: 'P1' },
    ]);
    expect(reportAsCsv([row])).toMatch(
      /\nP1,[\d:]+,Speaker 1,two three four,'=Gil \(guest\),'=Gil \(guest\): Ask P1,no,/,
    );
  });
});

describe('turns', () => {
  it('are split, joined and given away', () => {
    const split = splitTurn(TALK, { from: 3, to: 5 });
    expect(whoSays(split)).toBe('1112222');
    expect(whoSays(joinTurn(split, { from: 3, to: 5 }))).toBe('1111122');
    expect(whoSays(giveToNumber(TALK, { from: 0, to: 1 }, 3))).toBe('3111122');
    expect(() => giveToNumber(TALK, { from: 0, to: 1 }, 4)).toThrow('no speaker 4');
    expect(whoSays(splitTurn(transcriptOf('One two three.'), { from: 2, to: 3 }))).toBe('112');
  });

  it('give each speaker a share and a sample', () => {
    const [ann, bo] = talkOf(TALK.words).values();
    expect(ann.share + bo.share).toBeCloseTo(1);
    expect(ann.share).toBeGreaterThan(0.6);
    expect(bo.sample).toEqual({ startMs: TALK.words[5].startMs, endMs: TALK.words[6].endMs });
  });
});

it('tells what changed between two revisions', () => {
  const after = renameSpeaker(splitTurn(retype(0, 1, 'Won'), { from: 4, to: 5 }), 'bo', 'Bo');
  expect(differencesBetween(TALK, after)).toMatchObject({
    passages: [
      {
        kind: 'text',
        before: expect.stringMatching(/^One two/),
        after: expect.stringMatching(/^Won two/),
      },
      { kind: 'speaker', text: 'five.', before: 'Speaker 1', after: 'Bo' },
    ],
    notes: ['Speaker 2 was renamed Bo.'],
  });
});

it('writes chapters, and says why YouTube would ignore them', () => {
  const chapters = [
    { startMs: 0, title: 'A --> <b>' },
    { startMs: 65_000, title: 'B' },
  ];
  expect(writeChapterVtt(chapters, 90_000)).toBe(
    'WEBVTT\n\n00:00:00.000 --> 00:01:05.000\nA --&gt; &lt;b&gt;\n\n00:01:05.000 --> 00:01:30.000\nB\n',
  );
  expect(writeChapterList(chapters, 90_000)).toEqual({
    text: '0:00 A --› ‹b›\n1:05 B',
    problem: 'YouTube shows chapters only if there are at least 3.',
  });
});
