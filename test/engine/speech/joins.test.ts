import { describe, expect, it } from 'vitest';
import { joinWords, splitIntoWords } from '#core/transcript/text.ts';
import { joinTexts } from '#engine/speech/words/joins.ts';

describe('texts that were written apart', () => {
  it.each([
    ['We waited when we could, | When it rained.', 'We waited when we could, when it rained.'],
    ['We work from home. | all over the world.', 'We work from home all over the world.'],
    ['We left when it was dry. | When it rained, we stayed.', undefined],
    ['Ask my sister, | Ada, or me.', undefined],
    ['Then it was you and | I who left.', undefined],
    ['It suits us, as in the | US and Canada.', undefined],
    ['It is brown, said Mr. | Brown.', undefined],
    ['It was in the U.S. | and Canada.', undefined],
    ['Wait... | for it.', undefined],
  ])('%s', (given, mended = given.replace(' |', '')) => {
    const [before, after] = given.split('|').map(splitIntoWords);
    expect(joinWords(joinTexts([before, [], after]))).toBe(mended);
  });
});
