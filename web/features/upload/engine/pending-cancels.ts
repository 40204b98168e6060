import type { ApiClient } from '#core/api/client.ts';
import { ApiError } from '#core/api/errors.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';

function isFinalAnswer(error: unknown): boolean {
  return error instanceof ApiError && [404, 409].includes(error.status);
}

/** Cancelled uploads that the server has yet to hear of. They outlive the page. */
export class PendingCancels {
  readonly #prefix: string;

  constructor(
    userId: string,
    private readonly api: ApiClient,
    private readonly onRecord: (transcription: Transcription) => void,
  ) {
    this.#prefix = `upload-cancel.${userId}.`;
  }

  /** Says whether the server has it now. If not, `sendAll` tries again. */
  cancel(id: string): Promise<boolean> {
    deviceStorage.set(this.#prefix + id, '');
    return this.#send(id);
  }

  async sendAll(): Promise<void> {
    for (const key of deviceStorage.keys().filter((each) => each.startsWith(this.#prefix))) {
      await this.#send(key.slice(this.#prefix.length));
    }
  }

  async #send(id: string): Promise<boolean> {
    try {
      this.onRecord(await this.api('cancelTranscription', { id }));
    } catch (error) {
      if (!isFinalAnswer(error)) return false;
    }
    deviceStorage.remove(this.#prefix + id);
    return true;
  }
}
