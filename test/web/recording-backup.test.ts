import { describe, expect, test } from 'vitest';
import { budgetOf, evictionsFor } from '#web/features/recording/backup/room.ts';
import {
  aged,
  failed,
  linked,
  newDraft,
  optionsOf,
  revised,
} from '#web/features/recording/backup/saved-recording.ts';
import { DEFAULT_SETTINGS } from '#web/product/transcriptions/settings.ts';

const HOUR_MS = 3_600_000;
const OPTIONS = { ...DEFAULT_SETTINGS, workspaceId: 'personal', folderId: null };
const IDENTITY = { id: 'memo', userId: 'ada', filename: 'memo.webm', mimeType: 'audio/webm' };
const draft = newDraft(IDENTITY, OPTIONS, 0);

test('a recording is kept for seven days from when it was made, whatever happens to it', () => {
  const retried = failed(draft, 'cut', 100 * HOUR_MS);
  expect(aged(retried, 168 * HOUR_MS - 1)).toBe(retried);
  expect(aged(retried, 168 * HOUR_MS)).toBeUndefined();
});

test('an upload that is silent for over two hours has failed, and each failure is counted', () => {
  const uploading = linked(failed(draft, 'cut', 0), 'record', HOUR_MS);
  expect(aged(uploading, 3 * HOUR_MS)).toBe(uploading);
  expect(aged(uploading, 3 * HOUR_MS + 1)).toMatchObject({
    status: 'failed',
    retryCount: 2,
    lastError: 'Upload timed out or browser was closed',
  });
});

test('new choices are kept, and part it from the record that has the old ones', () => {
  const uploading = linked(draft, 'record', 0);
  expect(revised(uploading, 'memo.webm', OPTIONS).transcriptionId).toBe('record');
  expect(revised(uploading, 'call.webm', OPTIONS).transcriptionId).toBeNull();

  const options = { ...OPTIONS, mode: 'translation', speaker_count: 3, verbatim: true } as const;
  const translated = revised(uploading, 'memo.webm', options);
  expect(translated.transcriptionId).toBeNull();
  expect(optionsOf(translated)).toEqual(options);
});

describe('room for backups', () => {
  const stored = [
    { id: 'a', status: 'uploading', size: 100 },
    { id: 'b', status: 'failed', size: 10 },
    { id: 'c', status: 'draft', size: 20 },
    { id: 'd', status: 'draft', size: 30 },
  ];

  test('is 80 percent of the quota, less what else the site stores', () => {
    expect(budgetOf({ quota: 1000, usage: 210 }, stored)).toBe(750);
    expect(budgetOf({}, stored)).toBe(Infinity);
  });

  test.each([
    [10, ['b']],
    [11, ['b', 'c']],
    [60, ['b', 'c', 'd']],
    [61, undefined],
  ])('to free %i bytes, %j go', (bytes, ids) => {
    expect(evictionsFor(bytes, stored)?.map(({ id }) => id)).toEqual(ids);
  });
});
