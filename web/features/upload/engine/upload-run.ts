import type { ApiClient } from '#core/api/client.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Bookmarks } from '#web/product/uploads/bookmarks.ts';
import type { UploadRequest } from '#web/product/uploads/uploader.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { deliver } from './deliver.ts';
import { SessionLost, UPLOAD_MESSAGES, UploadCancelled } from './errors.ts';
import { ProgressWatch } from './progress-watch.ts';
import type { PutPart } from './put-part.ts';
import type { RetryContext } from './retry.ts';
import type { SessionKeeper } from './session-keeper.ts';
import type { TransferProgress } from './transfer.ts';
import type { Upload } from './upload.ts';

export interface RunDependencies {
  api: ApiClient;
  putPart: PutPart;
  wait: RetryContext['wait'];
  session: SessionKeeper;
  bookmarks: Pick<Bookmarks, 'save' | 'remove'>;
  /** Sees to it that the server hears of a cancel, now or later. */
  cancel: (transcriptionId: string) => Promise<void>;
  /** Gets every copy of a record that the server answers with. */
  onRecord: (transcription: Transcription) => void;
}

/** One try at uploading one file. It keeps the server and the file's bookmark up to date. */
export class UploadRun {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  readonly #progress: ProgressWatch;
  #keptBytes = 0;

  constructor(
    private request: UploadRequest,
    private readonly dependencies: RunDependencies,
    private readonly show: (change: Partial<Upload>) => void,
  ) {
    this.#progress = new ProgressWatch(show);
    // One that is being resumed has a bookmark already, which says how far it got.
    if (!request.transcriptionId) this.#saveBookmark();
  }

  abort(reason: Error): void {
    this.#controller.abort(reason);
  }

  async send(): Promise<void> {
    const { api, putPart, wait, session, bookmarks, onRecord } = this.dependencies;
    this.show({ state: 'sending' });
    try {
      const arrived = await deliver({
        ...this.request,
        api: (...call) => session.ensureFresh().then(() => api(...call)),
        putPart,
        wait,
        signal: this.signal,
        onRecord: (record) => this.#adopt(record),
        onProgress: (progress) => this.#note(progress),
        onPause: () => this.#progress.paused(),
        onCredentialsRefused: () => session.distrust(),
      });
      bookmarks.remove(this.request.file);
      onRecord(arrived);
    } finally {
      this.#progress.stop();
    }
  }

  /** Ends the record, which frees its parts and quota. A failure that can't be told can be resumed. */
  async reportEnd(error: unknown): Promise<void> {
    if (error instanceof SessionLost) return;
    const { file, transcriptionId } = this.request;
    try {
      if (transcriptionId) await this.#end(transcriptionId, error);
      this.dependencies.bookmarks.remove(file);
    } catch {
      // The server's sweep ends it in time.
    }
  }

  async #end(id: string, error: unknown): Promise<void> {
    const { api, cancel, onRecord } = this.dependencies;
    if (error instanceof UploadCancelled) return cancel(id);
    const upload_error = messageOf(error, UPLOAD_MESSAGES.unknown);
    const { transcription } = await api('startTranscription', {
      transcriptionId: id,
      upload_error,
    });
    onRecord(transcription);
  }

  #adopt(record: Transcription): void {
    const isNew = record.id !== this.request.transcriptionId;
    this.request = { ...this.request, transcriptionId: record.id };
    if (isNew) this.#saveBookmark();
    this.show({ transcriptionId: record.id });
    this.request.backup?.link(record.id);
    this.dependencies.onRecord(record);
  }

  #note({ sentBytes, keptBytes }: TransferProgress): void {
    this.#progress.sent(sentBytes);
    if (keptBytes === this.#keptBytes) return;
    this.#keptBytes = keptBytes;
    this.#saveBookmark();
  }

  #saveBookmark(): void {
    if (!this.request.backup) this.dependencies.bookmarks.save(this.request, this.#keptBytes);
  }
}
