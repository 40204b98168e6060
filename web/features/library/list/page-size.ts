import { useSyncExternalStore } from 'react';
import { MAX_PAGE_SIZE, PAGE_SIZE } from '#core/records/transcription.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

export const PAGE_SIZES = [PAGE_SIZE, 25, 50, MAX_PAGE_SIZE];

const STORAGE_KEY = 'page-size';

const chosen = createStore(
  PAGE_SIZES.find((size) => String(size) === deviceStorage.get(STORAGE_KEY)) ?? PAGE_SIZE,
);

/** It suits a screen rather than a list, so the device keeps it, and not the address. */
export function usePageSize(): number {
  return useSyncExternalStore(chosen.subscribe, chosen.get);
}

export function setPageSize(size: number): void {
  deviceStorage.set(STORAGE_KEY, String(size));
  chosen.set(size);
}
