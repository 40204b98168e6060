import { ClassicLevel } from 'classic-level';
import { diskFullError } from '../aws/errors.ts';
import { Compactor } from './compactor.ts';
import { freeBytes } from './free-space.ts';

export type Change = { type: 'put'; key: string; value: unknown } | { type: 'del'; key: string };

/** The commits that wait for the one being written, and are then written together. */
interface Batch {
  changes: Change[];
  sync: boolean;
  written: Promise<void>;
}

/** Opening turns the log, which holds up to 8 MB, into a table. */
const BYTES_TO_REOPEN = 16 * 1024 * 1024;
const BYTES_COPIED_AT_ONCE = 1024 * 1024;

/** JSON values, in the order of their keys' UTF-8 bytes. Write only with `commit`. */
export class Database extends ClassicLevel<string, unknown> {
  readonly compactor = new Compactor(this);
  #waiting: Batch | undefined;
  #idle: Promise<unknown> = Promise.resolve();
  #log: 'whole' | 'torn' | 'being replaced' = 'whole';

  /**
   * Makes all of the changes or none. With `sync`, they would survive a power cut once it resolves.
   */
  commit(changes: Change[], { sync = true } = {}): Promise<void> {
    const batch = (this.#waiting ??= this.#queueBatch());
    batch.changes = batch.changes.concat(changes);
    batch.sync ||= sync;
    return batch.written;
  }

  /**
   * The database is closed while a torn log is replaced. Call this before serving a request: it
   * waits for that, or tries again if it failed.
   */
  async ready(): Promise<void> {
    if (this.#log === 'being replaced') await this.commit([]);
  }

  /** Writes a new database with the rows that this one has at the moment of the call. */
  async copyTo(folder: string): Promise<void> {
    const asText = { valueEncoding: 'utf8' };
    // An iterator reads from a snapshot that is taken as it is made.
    const rows = this.iterator<string, string>({
      ...asText,
      highWaterMarkBytes: BYTES_COPIED_AT_ONCE,
    });
    const copy = new ClassicLevel(folder, asText);
    try {
      for (let page = await rows.nextv(1000); page.length > 0; page = await rows.nextv(1000)) {
        await copy.batch(page.map(([key, value]) => ({ type: 'put', key, value })));
      }
      await copy.open();
    } finally {
      await Promise.all([rows.close(), copy.close()]);
    }
  }

  #queueBatch(): Batch {
    const batch: Batch = {
      changes: [],
      sync: false,
      written: this.#idle.then(() => {
        this.#waiting = undefined;
        return this.#write(batch);
      }),
    };
    this.#idle = batch.written.catch(() => undefined);
    return batch;
  }

  /**
   * A write that fails, as on a full disk, leaves half a record in LevelDB's log. LevelDB would
   * append to that and report success, but drop what follows it at the next start.
   */
  async #write({ changes, sync }: Batch): Promise<void> {
    const isTorn = this.#log === 'torn' && this.status === 'open';
    if (isTorn || this.#log === 'being replaced') await this.#replaceLog();
    try {
      await this.batch(changes, { sync });
      this.compactor.afterDeleting(changes.flatMap(({ type, key }) => (type === 'del' ? key : [])));
    } catch (error) {
      this.#log = 'torn';
      throw error;
    }
  }

  /** Until there is room for this, the database stays open for reading. */
  async #replaceLog(): Promise<void> {
    if ((await freeBytes(this.location)) < BYTES_TO_REOPEN) throw diskFullError();
    this.#log = 'being replaced';
    await this.close();
    await this.open({ createIfMissing: false });
    this.#log = 'whole';
  }
}

export async function openDatabase(folder: string): Promise<Database> {
  const database = new Database(folder, { valueEncoding: 'json' });
  try {
    await database.open();
  } catch (error) {
    const cause = (error as Error).cause as NodeJS.ErrnoException | undefined;
    const reason = cause?.code === 'LEVEL_LOCKED' ? 'another server is using it' : cause?.message;
    throw new Error(`Can't open ${folder}: ${reason ?? 'the reason is unknown'}.`, {
      cause: error,
    });
  }
  // The last run may have ended before it came to this.
  database.compactor.schedule();
  return database;
}

/** The range of the keys that start with a prefix, which must end in an ASCII character. */
export function keysUnder(prefix: string): { gte: string; lt: string } {
  const following = String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
  return { gte: prefix, lt: prefix.slice(0, -1) + following };
}
