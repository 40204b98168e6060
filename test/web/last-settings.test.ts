import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '#web/product/transcriptions/settings.ts';
import {
  accountDefaults,
  lastSettings,
  rememberSettings,
} from '#web/product/uploads/last-settings.ts';

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => {
  vi.unstubAllGlobals();
  accountDefaults.set(null);
});

it('labels speakers and leaves fillers out, until told otherwise', () => {
  expect(lastSettings()).toMatchObject({ diarize: true, speaker_count: null, verbatim: false });
  const chosen = { ...DEFAULT_SETTINGS, diarize: false, verbatim: true };
  rememberSettings(chosen);
  expect(lastSettings()).toEqual(chosen);
});

it.each([
  [{ diarize: false, speaker_count: null }, null],
  [{ diarize: true, speaker_count: 3 }, 3],
])('keeps what 0.1.0 remembered, but for its default of no labels: %o', (speakers, count) => {
  const released = { language: 'de', mode: 'translation', ...speakers };
  localStorage.setItem('upload-settings', JSON.stringify(released));
  expect(lastSettings()).toEqual({
    ...released,
    diarize: true,
    speaker_count: count,
    verbatim: false,
  });
});

it("obeys an account's saved defaults, which were chosen", () => {
  accountDefaults.set({ ...DEFAULT_SETTINGS, diarize: false });
  expect(lastSettings().diarize).toBe(false);
});
