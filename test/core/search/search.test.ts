import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFilter, hashKey, mayHold } from '#core/search/bloom.ts';
import { fold } from '#core/search/fold.ts';
import { nameSearch } from '#core/search/names.ts';
import { decodePack, encodePack } from '#core/search/pack.ts';
import { findPassages, spokenUnits } from '#core/search/passages.ts';
import { speechOf } from '#core/search/speech.ts';
import { keysOf, termsOf } from '#core/search/terms.ts';
import { splitIntoWords } from '#core/transcript/text.ts';

const spoken = (text: string) =>
  splitIntoWords(text).map((word, index) => ({ ...word, startMs: index * 1000 }));

/** Each passage, with its matches in brackets. */
function search(text: string, query: string) {
  return findPassages(speechOf(spoken(text)), termsOf(query))?.passages.map(({ parts }) =>
    parts.map((part) => (part.isMatch ? `[${part.text}]` : part.text)).join(''),
  );
}

describe('folding', () => {
  it.each([
    ['Café', 'CAFE\u0301'],
    ['Straße', 'STRASSE'],
    ['Łódź', 'lodz'],
    ['İstanbul', 'ıstanbul'],
    ['ΟΔΌΣ', 'οδοσ'],
    ['ёлка', 'Елка'],
    ['ＡＢＣ１', 'abc1'],
    ['ｶﾞｲﾄﾞ', 'ガイド'],
    ['كَتَبَ', 'كتب'],
    ['co\u00adoperate', 'cooperate'],
  ])('takes %s for %s', (one, other) => expect(fold(one)).toBe(fold(other)));

  it.each([
    ['かき', 'がき'],
    ['कम', 'काम'],
  ])('keeps %s apart from %s', (one, other) => expect(fold(one)).not.toBe(fold(other)));
});

describe('passages', () => {
  it.each([
    ['We don’t know.', "don't", 'We [don’t] know.'],
    ["C'est l'amour.", 'amour', "C'est [l'amour.]"],
    ['Send an e-mail now', 'E-Mail', 'Send an [e-mail] now'],
    ['A warm, red coat', 'coat warm', 'A [warm,] red [coat]'],
    ['明日の会議です', '会議', '明日の[会議]です'],
    ['내일 회의를 합니다', '회의', '내일 [회의를] 합니다'],
  ])('in %s, %s is found', (text, query, passage) => {
    expect(search(text, query)).toEqual([passage]);
  });

  it('need every term, as a whole word', () => {
    expect(search('the category', 'cat')).toBeUndefined();
    expect(search('the cat', 'cat dog')).toBeUndefined();
  });

  it('are only the exact phrase where it is said', () => {
    const filler = 'la '.repeat(30);
    const text = `red ${filler}coat ${filler}red coat`;
    expect(search(text, 'red coat')).toEqual([`${'la '.repeat(7)}[red coat]`]);
  });

  it('are the best three, in order, with a count of all', () => {
    const words = spoken(`${'cat '.concat('la '.repeat(30)).repeat(5)}cat and dog`);
    const found = findPassages(speechOf(words), termsOf('dog cat'));
    expect(found?.matches).toBe(6);
    expect(found?.passages.map(({ startMs }) => startMs)).toEqual([0, 31_000, 155_000]);
  });
});

describe('filters', () => {
  it('never miss what a passage would be found for', () => {
    const text = fc.string({ unit: fc.constantFrom(...'aé ß-会議の한 .'), maxLength: 40 });
    const property = fc.property(text, fc.nat(40), fc.nat(8), (said, from, length) => {
      const terms = termsOf(said.slice(from, from + length));
      const filter = createFilter(keysOf(spokenUnits(speechOf(spoken(said))).units));
      const keys = terms.flatMap((term) => [...keysOf(term)]);
      return (
        !findPassages(speechOf(spoken(said)), terms) ||
        keys.every((key) => mayHold(filter, hashKey(key)))
      );
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('claim under 1% of the keys that they were not given', () => {
    const filter = createFilter(new Set(Array.from({ length: 1500 }, (_, index) => `in${index}`)));
    const others = Array.from({ length: 20_000 }, (_, index) => hashKey(`out${index}`));
    expect(others.filter((key) => mayHold(filter, key)).length).toBeLessThan(200);
  });

  it('are stored in a format that does not change', () => {
    const pack = new Map([
      ['id', { revision: 2, filter: createFilter(new Set(['hello', '会議'])) }],
    ]);
    const stored = Buffer.from(encodePack(pack)).toString('base64');
    expect(stored).toMatchInlineSnapshot(
      `"AAAAJXsidmVyc2lvbiI6MSwiZW50cmllcyI6W1siaWQiLDIsMzJdXX0AFAEAAAAABEQAAAAAQEAAAAAAAAAEAEgAACAAAAIAQA=="`,
    );
    expect(decodePack(new Uint8Array(Buffer.from(stored, 'base64')))).toEqual(pack);
  });
});

it.each([
  ['"night ferry"', ['The [night ferry] left.']],
  ['“ferry night”', undefined],
  ['left "night fer', undefined],
  ['ferry night', ['The [night ferry] left.']],
])('takes %s in quotation marks as a phrase', (query, found) => {
  expect(search('The night ferry left.', query)).toEqual(found);
});

it.each([
  ['juice notes', 'cabbage_juice-notes', [], true],
  ['notes cabbage.mp3', 'cabbage_juice-notes', [], true],
  ['juice soup', 'cabbage_juice-notes', [], false],
  ['juice recip', 'cabbage_juice-notes', ['Recipes'], true],
  ['soup, recipes', 'cabbage', ['Recipes'], true],
  ["ada's", 'Ada’s talk', [], true],
  ['ada’s', "Ada's talk", [], true],
  ['-', 'plain', [], false],
])('searches names for %s: %s %j', (query, name, tags, isFound) => {
  expect(nameSearch(query)({ name: fold(name), tags: tags.map(fold) })).toBe(isFound);
});
