import { describe, expect, it } from 'vitest';
import { ask } from '#core/language-model/ask.ts';
import { answerTokens, estimateTokens, packInto } from '#core/language-model/budget.ts';
import { chaptersForYouTube, readChapters } from '#core/language-model/chapters.ts';
import type { Completion, Turn } from '#core/language-model/model.ts';
import { linkMoments } from '#core/language-model/moments.ts';
import { joinWords } from '#core/transcript/text.ts';
import { longTranscript } from '#test/support/long-transcript.ts';

const HOUR_MS = 3_600_000;

/** It refuses whatever wouldn't fit its context. */
function modelOf(contextTokens: number, reply: (call: number) => Partial<Completion> = () => ({})) {
  const calls: Turn[][] = [];
  async function complete(turns: Turn[]) {
    const tokens = estimateTokens(turns.map(({ text }) => text).join(''));
    expect(tokens + answerTokens(contextTokens)).toBeLessThanOrEqual(contextTokens);
    calls.push(turns);
    return { text: `Answer ${calls.length}.`, isCut: false, ...reply(calls.length) };
  }
  return { contextTokens, complete, calls };
}

const readIn = (calls: Turn[][]) =>
  calls
    .flatMap(
      ([{ text }]) => /<transcript>\n(.*)\n<\/transcript>/s.exec(text)?.[1].split('\n') ?? [],
    )
    .map((line) => line.replace(/^\[[\d:]+\] Speaker \d: /, ''))
    .join(' ');

describe('asking about a transcript', () => {
  const short = longTranscript(200, 90_000);
  const long = longTranscript(9000, HOUR_MS);

  it('takes one call when it fits', async () => {
    const model = modelOf(8192);
    const answer = await ask(model, short, { question: 'Why?' });
    expect(answer).toEqual({ text: 'Answer 1.', notices: [], parts: 1 });
    expect(readIn(model.calls)).toBe(joinWords(short.words));
  });

  it('reads every word of a long one exactly once, and combines every answer', async () => {
    const model = modelOf(4096);
    const { text, parts, notices } = await ask(model, long, { question: 'Why?' });
    expect(parts).toBeGreaterThan(5);
    expect(readIn(model.calls)).toBe(joinWords(long.words));
    expect([text, notices]).toEqual([`Answer ${parts + 1}.`, []]);
    expect(model.calls[parts][0].text.match(/Answer \d+/g)).toHaveLength(parts);
  });

  it('combines in rounds when the answers do not fit at once', async () => {
    const model = modelOf(2048, (call) => ({ text: `Answer ${call}. ${'word '.repeat(200)}` }));
    const { text, parts } = await ask(model, long, { question: 'Why?' });
    expect(model.calls.length).toBeGreaterThan(parts + 2);
    const passedOn = model.calls.flatMap(([turn]) => turn.text.match(/Answer \d+/g) ?? []);
    expect(new Set(passedOn).size).toBe(model.calls.length - 1);
    expect(text).toContain(`Answer ${model.calls.length}.`);
  });

  it('gives answers that cannot be combined one after another, and says so', async () => {
    const model = modelOf(2048, (call) => ({ text: `Answer ${call}. ${'word '.repeat(500)}` }));
    const { text, parts, notices } = await ask(model, long, { question: 'Why?' });
    expect(text.match(/Answer \d+/g)).toHaveLength(parts);
    expect(notices).toEqual([expect.stringMatching(/follow one another/)]);
  });

  it('says when any answer was cut short', async () => {
    const model = modelOf(4096, (call) => ({ isCut: call === 2 }));
    const { notices } = await ask(model, long, { question: 'Why?' });
    expect(notices).toEqual([expect.stringMatching(/some of its answer is missing/)]);
  });

  it('forgets the oldest of a long chat, and says so', async () => {
    const model = modelOf(4096);
    const earlier = ['First?', 'Second?'].map((question) => ({
      question,
      answer: 'word '.repeat(400),
    }));
    const { notices } = await ask(model, short, { question: 'Third?', earlier });
    expect(model.calls[0].map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
    expect(model.calls[0][0].text).toMatch(/Second\?$/);
    expect(notices).toEqual([expect.stringMatching(/start of this chat/)]);
  });

  it('refuses a prompt that leaves no room', async () => {
    const question = '長'.repeat(1000);
    await expect(ask(modelOf(2048), short, { question })).rejects.toThrow(/no room/);
  });

  it('splits a passage that is too long alone, between characters', () => {
    const text = '😀'.repeat(501);
    const pieces = packInto([text], 300).flat();
    expect(pieces.join('')).toBe(text);
    expect(pieces.every((piece) => piece.isWellFormed() && estimateTokens(piece) <= 300)).toBe(
      true,
    );
  });
});

describe('chapters', () => {
  it('are read however a model sets them out, and written as YouTube wants them', () => {
    const answer = [
      'Here are the chapters:',
      '1. **[0:04]** Welcome',
      '- 00:02:10 - The <new> ferry',
      '2:15 Too soon after the last',
      'Tickets (12:03)',
      '| 45:00–1:01:00 | Weather |\r',
      '### 1:01:00: 3 questions',
      '1:59:55 Too near the end',
      '3:00:00 After the end',
      '9:00',
    ].join('\n');
    expect(chaptersForYouTube(readChapters(answer, 2 * HOUR_MS)).split('\n')).toEqual([
      '0:00 Welcome',
      '2:10 The new ferry',
      '12:03 Tickets',
      '45:00 Weather',
      '1:01:00 3 questions',
    ]);
  });

  it('take the time that marks a line, and not one that it speaks of', () => {
    const answer = [
      'The recording runs until 9:30 and has these parts:',
      'Chapter 1: 0:00 Packing',
      'Catching the 0:30 train [0:13]',
      '2:00 Missing the 4:15 bus',
      'Home again - 6:00',
      'It ends at 8:00',
    ].join('\n');
    expect(chaptersForYouTube(readChapters(answer, HOUR_MS)).split('\n')).toEqual([
      '0:00 Packing',
      '0:13 Catching the 0:30 train',
      '2:00 Missing the 4:15 bus',
      '6:00 Home again',
    ]);
  });

  it('reach to the end even when there are too many', () => {
    const answer = Array.from({ length: 600 }, (_, minute) => `${minute}:00 Topic`).join('\n');
    const chapters = readChapters(answer, 10 * HOUR_MS);
    expect([chapters.length, chapters.at(-1)?.startMs]).toEqual([100, 594 * 60_000]);
  });

  it('are none in an answer without times', () => {
    expect(readChapters('I cannot do that.', HOUR_MS)).toEqual([]);
  });
});

it.each([
  ['At [1:05].', 'At [1:05](#65000).'],
  ['[00:01:05, 2:00]', '[1:05](#65000), [2:00](#120000)'],
  ['So (0:10–0:20)', 'So [0:10](#10000)–[0:20](#20000)'],
  ['Meet at 10:30, says [2:00:00].', 'Meet at 10:30, says 2:00:00.'],
  ['[1:05](https://example.com)', '[1:05](https://example.com)'],
])('moments in “%s” become links', (text, expected) => {
  expect(linkMoments(text, HOUR_MS, (ms) => `#${ms}`)).toBe(expected);
});

it.each([
  ['At **0:13** it starts.', 'At **[0:13](#13000)** it starts.'],
  ['See [**0:13**].', 'See **[0:13](#13000)**.'],
  ['- 0:13 Boarding\n2. 1:00: Leaving', '- [0:13](#13000) Boarding\n2. [1:00](#60000): Leaving'],
  ['| 0:13 | Boarding |', '| [0:13](#13000) | Boarding |'],
  ['- The 0:30 train, at **9:15 pm**', '- The 0:30 train, at **9:15 pm**'],
])('links a time that stands out: %s', (text, expected) => {
  expect(linkMoments(text, HOUR_MS, (ms) => `#${ms}`)).toBe(expected);
});
