import { expect, test } from 'vitest';
import { readTerms } from '#web/product/workspaces/vocabulary.ts';
import { formatClock, formatTimeLeft } from '#web/shared/lib/format.ts';

test.each([
  [0, '0:00'],
  [59_999, '0:59'],
  [600_000, '10:00'],
  [36_061_000, '10:01:01'],
])('%i ms on the clock is %s', (ms, text) => {
  expect(formatClock(ms)).toBe(text);
});

test.each([
  [0, 'a few seconds left'],
  [21, '25 s left'],
  [58, '1 min left'],
  [3590, '1 h 0 min left'],
])('%i seconds is "%s"', (seconds, text) => {
  expect(formatTimeLeft(seconds)).toBe(text);
});

test('a vocabulary pasted from a spreadsheet loses its blanks and repeats', () => {
  expect(readTerms('\ufeffZoë\r\n\r\n Smith, Jones \tKubernetes\r\nZoë\r\n')).toEqual({
    terms: ['Zoë', 'Smith, Jones', 'Kubernetes'],
    problem: undefined,
  });
});

test('a term that is too long is named as the problem', () => {
  expect(readTerms('x'.repeat(81)).problem).toBe('A term has at most 80 characters');
});
