import pLimit from 'p-limit';
import { identityOf } from '#web/product/uploads/file-identity.ts';
import type { Uploader, UploadOutcome } from '#web/product/uploads/uploader.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { createStore } from '#web/shared/lib/store.ts';
import { SESSION_MESSAGES, SessionLost, UPLOAD_MESSAGES, UploadCancelled } from './errors.ts';
import { type RunDependencies, UploadRun } from './upload-run.ts';
import type { Upload } from './upload.ts';

const SHOW_DONE_FOR_MS = 2000;

export interface QueueDependencies extends RunDependencies {
  /** Tells other tabs that a file is in hand, until the function that it returns is called. */
  holdLock: (name: string) => () => void;
  onFailure: (upload: Upload, reason: string) => void;
}

/** Uploads files one after another. A file's record is made when its turn comes. */
export class UploadQueue {
  readonly uploads = createStore<readonly Upload[]>([]);
  readonly #inTurn = pLimit(1);
  readonly #runs = new Map<number, UploadRun>();
  #nextKey = 1;

  constructor(private readonly dependencies: QueueDependencies) {}

  readonly add: Uploader = async (request) => {
    const { session, holdLock } = this.dependencies;
    const releaseLock = holdLock(identityOf(request.file));
    const key = this.#nextKey++;
    const run = new UploadRun(request, this.dependencies, (change) => this.#update(key, change));
    this.#runs.set(key, run);
    this.uploads.set([...this.uploads.get(), { ...request, key, state: 'waiting', sentBytes: 0 }]);
    session.start(() => this.#failAll());
    try {
      return await this.#carryOut(key, run);
    } finally {
      releaseLock();
      this.#runs.delete(key);
      if (this.#runs.size === 0) session.stop();
    }
  };

  /** Takes an upload off the list, and cancels it if it is still going. */
  remove(key: number): void {
    this.#runs.get(key)?.abort(new UploadCancelled());
    this.uploads.set(this.uploads.get().filter((upload) => upload.key !== key));
  }

  removeAll(): void {
    for (const { key } of this.uploads.get()) this.remove(key);
  }

  retry({ key, file, options, transcriptionId }: Upload): void {
    this.remove(key);
    void this.add({ file, options, transcriptionId });
  }

  /** Stops sending a file whose transcription was cancelled somewhere else. */
  abandon(transcriptionId: string): void {
    const upload = this.uploads.get().find((each) => each.transcriptionId === transcriptionId);
    if (upload) this.remove(upload.key);
  }

  async #carryOut(key: number, run: UploadRun): Promise<UploadOutcome> {
    let endTurn: (() => void) | undefined;
    try {
      endTurn = await this.#takeTurn(run.signal);
      await run.send();
      this.#update(key, { state: 'done' });
      setTimeout(() => this.remove(key), SHOW_DONE_FOR_MS);
      return { hasArrived: true };
    } catch (error) {
      if (error instanceof SessionLost) this.#failAll();
      await run.reportEnd(error);
      const reason = messageOf(error, UPLOAD_MESSAGES.unknown);
      if (error instanceof UploadCancelled) this.remove(key);
      else this.#showFailure(key, reason);
      return { hasArrived: false, reason };
    } finally {
      endTurn?.();
    }
  }

  /** Gives a function that ends the turn. An upload that is aborted while it waits rejects at once. */
  #takeTurn(signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      void this.#inTurn(async () => {
        if (!signal.aborted) await new Promise<void>((endTurn) => resolve(endTurn));
      });
    });
  }

  #failAll(): void {
    for (const run of this.#runs.values()) run.abort(new SessionLost(SESSION_MESSAGES.forAll));
  }

  #showFailure(key: number, reason: string): void {
    const upload = this.uploads.get().find((each) => each.key === key);
    if (!upload) return;
    if (upload.backup) this.remove(key);
    else this.#update(key, { state: 'failed', error: reason });
    this.dependencies.onFailure(upload, reason);
  }

  #update(key: number, change: Partial<Upload>): void {
    this.uploads.set(
      this.uploads.get().map((upload) => (upload.key === key ? { ...upload, ...change } : upload)),
    );
  }
}
