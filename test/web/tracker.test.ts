import { expect, test, vi } from 'vitest';
import { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';

const copy = (version: number, status: string, id = 'a') => ({ id, version, status });

function setUp() {
  const events = { onFinal: vi.fn(), onListsOutdated: vi.fn() };
  return { tracker: new TranscriptionTracker(events), ...events };
}

test('a late answer does not undo a newer push', () => {
  const { tracker } = setUp();
  tracker.announce(copy(5, 'completed'));
  tracker.learn([copy(3, 'processing')]);
  expect(tracker.known.get().get('a')).toEqual(copy(5, 'completed'));
  expect(tracker.activeIds()).toEqual([]);
});

test('each attempt is announced as final once, however often it is heard of', () => {
  const { tracker, onFinal } = setUp();
  tracker.learn([copy(1, 'processing')]);
  tracker.announce(copy(2, 'failed'));
  tracker.learn([copy(2, 'failed')]);
  tracker.learn([copy(3, 'pending')]);
  tracker.announce(copy(4, 'completed'));
  tracker.announce(copy(5, 'completed'));
  expect(onFinal.mock.calls).toEqual([[copy(2, 'failed')], [copy(4, 'completed')]]);
});

test('what had already failed when the page opened is not announced', () => {
  const { tracker, onFinal } = setUp();
  tracker.learn([copy(2, 'failed'), copy(1, 'uploading', 'b')]);
  expect(onFinal).not.toHaveBeenCalled();
  expect(tracker.activeIds()).toEqual(['b']);
});

test('a deleted transcription does not come back with an old list', () => {
  const { tracker } = setUp();
  tracker.learn([copy(1, 'processing')]);
  tracker.forget('a');
  tracker.learn([copy(2, 'processing')]);
  expect(tracker.known.get().get('a')).toBeNull();
  expect(tracker.activeIds()).toEqual([]);
});

test('lists go out of date when one comes or goes, and not when its status changes', () => {
  const { tracker, onListsOutdated } = setUp();
  tracker.announce(copy(1, 'uploading'));
  tracker.announce(copy(2, 'pending'));
  expect(onListsOutdated).toHaveBeenCalledTimes(1);
  tracker.forget('a');
  tracker.forget('a');
  expect(onListsOutdated).toHaveBeenCalledTimes(2);
});

test.each([{ workspace_id: 'w' }, { folder_id: 'f' }, { original_filename: 'b' }, { tags: ['t'] }])(
  'lists go out of date on %o',
  (change) => {
    const { tracker, onListsOutdated } = setUp();
    tracker.learn([copy(1, 'completed')]);
    tracker.announce({ ...copy(2, 'completed'), ...change });
    expect(onListsOutdated).toHaveBeenCalledTimes(1);
  },
);
