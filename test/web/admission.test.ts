import { expect, test } from 'vitest';
import { DEFAULT_LIMITS, MB } from '#core/plans/limits.ts';
import { batchProblems, describeFileLimits } from '#web/product/uploads/admission.ts';

const NOW = new Date('2026-03-01T21:30:00Z');
const FREE = {
  count: 0,
  isUnlimited: false,
  limits: DEFAULT_LIMITS.free,
  storage_used_bytes: 0,
  storage_reserved_bytes: 0,
};

test('a file that is too large takes no room from those after it', () => {
  expect(batchProblems([101 * MB, 100 * MB], [], FREE, NOW)).toEqual([
    'This file is too large: your plan takes files up to 100 MB.',
    undefined,
  ]);
});

test('stored, reserved, waiting and earlier files all count against storage', () => {
  const usage = { ...FREE, storage_used_bytes: 20 * MB, storage_reserved_bytes: 20 * MB };
  expect(batchProblems([20 * MB, 21 * MB, 20 * MB], [20 * MB], usage, NOW)).toEqual([
    undefined,
    expect.stringContaining('needs 21 MB and you have 20 MB left'),
    undefined,
  ]);
});

test("files past the day's limit are told when it resets", () => {
  expect(batchProblems([1, 1], [], { ...FREE, count: 9 }, NOW)).toEqual([
    undefined,
    'Daily limit reached. It resets in 2h 30m.',
  ]);
});

test('a paid plan has no daily limit', () => {
  const usage = { ...FREE, count: 500, isUnlimited: true, limits: DEFAULT_LIMITS.pro };
  expect(batchProblems([1], [], usage, NOW)).toEqual([undefined]);
});

test("a plan's limits in words", () => {
  expect(describeFileLimits(DEFAULT_LIMITS.free)).toBe('30 minutes and 100 MB');
  expect(describeFileLimits(DEFAULT_LIMITS.pro)).toBe('10 hours and 5 GB');
});
