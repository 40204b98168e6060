import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { ExportFormat } from '#core/formats/catalogue.ts';
import type { UploadQueue } from '#web/features/upload/engine/upload-queue.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { lastSettings } from '#web/product/uploads/last-settings.ts';
import { tabStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';
import { useUploadQueue } from '../upload-provider.tsx';
import { takeWaitingFiles, type WaitingFiles } from './waiting-files.ts';

const STORAGE_KEY = 'conversions';

/** A transcription that began on a landing page, and the format that was asked for there. */
const Conversion = z.object({ id: z.string(), format: ExportFormat });
export type Conversion = z.infer<typeof Conversion>;

function readStored(): Conversion[] {
  try {
    return z.array(Conversion).parse(JSON.parse(tabStorage.get(STORAGE_KEY) ?? ''));
  } catch {
    return [];
  }
}

const conversions = createStore(readStored());
conversions.subscribe(() => tabStorage.set(STORAGE_KEY, JSON.stringify(conversions.get())));

export function dismissConversion(id: string): void {
  conversions.set(conversions.get().filter((conversion) => conversion.id !== id));
}

/** A file has no record until its turn comes, and gets another if it is tried again. */
function noteRecords({ uploads }: UploadQueue, { files, format }: WaitingFiles): void {
  const noted = new Set<string>();
  uploads.subscribe(() => {
    for (const { file, transcriptionId: id } of uploads.get()) {
      if (!id || noted.has(id) || !files.includes(file)) continue;
      noted.add(id);
      conversions.set([...conversions.get(), { id, format }]);
    }
  });
}

/** Uploads any files that are waiting, and lists them until they are dismissed. */
export function useConversions(workspaceId: string): Conversion[] {
  const queue = useUploadQueue();
  const { profile, isLoading } = useProfile();

  const upload = useEffectEvent((waiting: WaitingFiles) => {
    const settings = profile.transcription_defaults ?? lastSettings();
    const options = { ...settings, workspaceId, platform: 'web', inputMethod: waiting.inputMethod };
    noteRecords(queue, waiting);
    for (const file of waiting.files) void queue.add({ file, options });
  });

  useEffect(() => {
    if (isLoading) return;
    // A confirmation link signs in two tabs. The files go to the one that is being looked at.
    function claim(): void {
      if (document.hidden) return;
      void takeWaitingFiles().then((waiting) => {
        if (waiting) upload(waiting);
      });
    }
    claim();
    document.addEventListener('visibilitychange', claim);
    return () => document.removeEventListener('visibilitychange', claim);
  }, [isLoading]);

  return useSyncExternalStore(conversions.subscribe, conversions.get);
}
