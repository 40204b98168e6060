import { ulid } from 'ulid';
import type { ChosenOptions } from '#web/product/uploads/option-fields.tsx';
import { holdLock } from '#web/shared/lib/tab-locks.ts';
import { BackupWriter } from './backup/backup-writer.ts';
import type { LocalRecordings, Take } from './backup/local-recordings.ts';
import { newDraft } from './backup/saved-recording.ts';
import { closeInputs, type Inputs } from './capture/inputs.ts';
import { Recorder } from './capture/recorder.ts';
import { stayAwake } from './capture/stay-awake.ts';

/** A recording that is being made. */
export interface Session {
  recorder: Recorder;
  backup: BackupWriter;
  /** Resolves once it has ended and is kept. There is no take if no sound came. */
  finished: Promise<Take | undefined>;
}

/** `Recording 2026-03-01 14.05`, which sorts by time and suits every file system. */
function nameAt(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return `Recording ${local.slice(0, 16).replace('T', ' ').replace(':', '.')}`;
}

export function startSession(
  inputs: Inputs,
  options: ChosenOptions,
  localRecordings: LocalRecordings,
): Session {
  const backup = new BackupWriter();
  const chunks: Blob[] = [];
  const recorder = openRecorder(inputs, (chunk) => {
    const grown = { size: recording.size + chunk.size, duration: recorder.elapsedMs() / 1000 };
    recording = { ...recording, ...grown, updatedAt: Date.now() };
    chunks.push(chunk);
    backup.add(chunk, recording);
  });

  const { mimeType, extension } = recorder.format;
  const filename = `${nameAt(new Date())}.${extension}`;
  const identity = { id: ulid(), userId: localRecordings.userId, filename, mimeType };
  let recording = newDraft(identity, options, Date.now());
  const releaseLock = holdLock(recording.id);
  const letSleep = stayAwake();

  async function finish(): Promise<Take | undefined> {
    await recorder.ended;
    letSleep();
    const take = { recording, sound: new Blob(chunks, { type: mimeType }) };
    if (!(await backup.flush())) localRecordings.keepInMemory(take);
    releaseLock();
    await localRecordings.refresh();
    return chunks.length > 0 ? take : undefined;
  }
  return { recorder, backup, finished: finish() };
}

/** The microphone must not stay on if the browser refuses to record it. */
function openRecorder(inputs: Inputs, onChunk: (chunk: Blob) => void): Recorder {
  try {
    return new Recorder(inputs, onChunk);
  } catch (error) {
    closeInputs(inputs);
    throw error;
  }
}
