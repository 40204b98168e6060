import { describe, expect, test, vi } from 'vitest';
import { Filter } from '#core/api/selection.ts';
import { inBatches } from '#web/features/library/actions/batches.ts';
import { reportOn } from '#web/features/library/actions/bulk-report.ts';
import { ALL_FILES, filterOf, linkTo, linkToToggle, readView } from '#web/features/library/view.ts';

describe('the view in the address', () => {
  const view = {
    folderId: 'f1',
    tags: ['Q&A', '会議 #3'],
    search: '"a+b" 100%',
    state: 'failed',
    order: 'name',
    page: 4,
  };

  test('survives a round trip, and is empty for all files', () => {
    expect(readView(linkTo(view, { page: 4 }).search)).toEqual(view);
    expect(linkTo(ALL_FILES, {}).search).toBe('');
  });

  test('starts on the first page when a filter changes', () => {
    expect(readView(linkTo(view, { search: 'other' }).search).page).toBe(1);
  });

  test('takes a tag off whatever its case or accents', () => {
    expect(readView(linkToToggle(view, 'q&á').search).tags).toEqual(['会議 #3']);
  });

  test.each([
    '?page=-1&folder=../x&tags=,,&q=%20',
    `?page=1e99&q=${'x'.repeat(999)}&tags=${'y'.repeat(99)}`,
    `?page=two&tags=${Array.from({ length: 50 }, (_, index) => index)}`,
  ])('asks the API only for what it takes, given a spoilt address (%#)', (address) => {
    expect(readView(address).page).toBe(1);
    expect(Filter.safeParse(filterOf('w', readView(address))).error).toBeUndefined();
  });
});

describe('changing many files', () => {
  const ids = Array.from({ length: 120 }, (_, index) => `id${index}`);
  const wording = {
    doing: 'Tagging',
    done: 'tagged',
    success: 'Tags added',
    failure: 'Failed to add tags',
    skippedBecause: 'full',
  };

  async function run(send, stopping = new AbortController()) {
    const onProgress = vi.fn();
    const result = await inBatches(ids, send, { signal: stopping.signal, onProgress });
    return { ...result, ...reportOn(result, wording), progress: onProgress.mock.calls.flat() };
  }

  test('sends each id once, and reports progress', async () => {
    const send = vi.fn().mockResolvedValue({ errors: [] });
    expect(await run(send)).toMatchObject({
      progress: [0, 50, 100],
      title: 'Tags added',
      description: '120 files tagged.',
    });
    expect(send.mock.calls.flat(2)).toEqual(ids);
  });

  test('goes on past files that fail or are skipped', async () => {
    const outcome = await run(async ([id]) => ({ errors: [{ id, error: 'Gone.' }], skipped: 2 }));
    expect(outcome.title).toBe('Partial success');
    expect(outcome.description).toBe('111 files tagged. 6 skipped: full. 3 failed: Gone.');
    expect(outcome.handledIds).not.toContain('id50');
  });

  test('gives up at a request that fails as a whole', async () => {
    const send = vi.fn().mockRejectedValue(new Error('Away.'));
    expect(await run(send)).toMatchObject({
      title: 'Error',
      description: 'Failed to add tags. Away.',
    });
    expect(send).toHaveBeenCalledTimes(1);
  });

  test('when stopped, finishes the batch and says what is left', async () => {
    const stopping = new AbortController();
    async function send() {
      stopping.abort();
      return { errors: [] };
    }
    expect(await run(send, stopping)).toMatchObject({
      title: 'Stopped',
      description: '50 files tagged. 70 left unchanged.',
    });
  });

  test('claims no success when every file was skipped', async () => {
    const outcome = await run(async (batch) => ({ errors: [], skipped: batch.length }));
    expect(outcome.title).toBe('Nothing changed');
  });
});
