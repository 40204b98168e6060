import { z } from 'zod';
import { DEFAULT_SETTINGS, Settings } from '#web/product/transcriptions/settings.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

const STORAGE_KEY = 'upload-settings';

const FORMAT = 2;

/** In the first format, speakers were off unless chosen, so there "off" records no choice. */
const Remembered = Settings.extend({ format: z.number().default(1) }).transform(
  ({ format, ...settings }): Settings => (format === 1 ? { ...settings, diarize: true } : settings),
);

/** What the account's settings say that every upload starts with, if they do. */
export const accountDefaults = createStore<Settings | null>(null);

/** What an upload starts with: the account's defaults, or else the last choices in this browser. */
export function lastSettings(): Settings {
  const defaults = accountDefaults.get();
  if (defaults) return defaults;
  try {
    return Remembered.parse(JSON.parse(deviceStorage.get(STORAGE_KEY) ?? ''));
  } catch {
    return DEFAULT_SETTINGS;
  }
}

export function rememberSettings(settings: Settings): void {
  deviceStorage.set(STORAGE_KEY, JSON.stringify({ ...Settings.parse(settings), format: FORMAT }));
}
