import { LanguageCode } from '@aws-sdk/client-transcribe';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '#core/languages.ts';
import { explainFailure } from '#engine/speech/amazon/failures.ts';
import {
  transcribeLanguageCode,
  translateLanguageCode,
} from '#engine/speech/amazon/language-codes.ts';

describe('language codes', () => {
  const locales: string[] = Object.values(LanguageCode);

  it("give one of the SDK's locales for each language that has any", () => {
    for (const language of LANGUAGES.filter((code) => code !== 'yue')) {
      const own = locales.filter((locale) => `${locale}-`.startsWith(`${language}-`));
      expect(own.length > 0 ? own : [undefined]).toContain(transcribeLanguageCode(language));
    }
    expect(transcribeLanguageCode('yue')).toBe('zh-HK');
  });

  it.each([
    ['en-US', 'en'],
    ['pt-BR', 'pt'],
    ['pt-PT', 'pt-PT'],
    ['zh-TW', 'zh-TW'],
    ['zh-HK', undefined],
    ['yue', undefined],
    ['eu', undefined],
    ['constructor', undefined],
  ])('translate %s as %s', (language, code) => {
    expect(translateLanguageCode(language)).toBe(code);
  });
});

it.each([
  [
    'Your audio file must have a speech segment long enough in duration',
    'needs-language',
    'Choose',
  ],
  ['Unsupported media format.', 'unusable-audio', "couldn't read"],
  [
    'The media format provided does not match the detected media format.',
    'unusable-audio',
    "couldn't read",
  ],
  ['Invalid sample rate for audio file.', 'unusable-audio', 'sample rate'],
  [
    'The sample rate provided does not match the detected sample rate.',
    'unusable-audio',
    'sample rate',
  ],
  ['Invalid file size: file size too large.', 'unusable-audio', 'too long'],
  ['Invalid file size: file size too small.', 'unusable-audio', 'too short'],
  ['Invalid number of channels: number of channels too large.', 'unusable-audio', 'channels'],
  ['SubscriptionRequiredException: The key needs a subscription', 'setup', 'Paid plan'],
  ["BadRequestException: The specified S3 bucket can't be accessed.", 'setup', "isn't allowed"],
  ['LimitExceededException: Too many requests, or your input file is too long.', 'busy', 'busy'],
  ['Something about s3://private/key', 'other', 'Try again'],
  [undefined, 'other', 'Try again'],
])('explains the failure %s', (reason, kind, words) => {
  expect(explainFailure(reason)).toEqual({ kind, message: expect.stringContaining(words) });
});
