import { Stream } from 'node:stream';
import { AwsError } from '../aws/errors.ts';
import {
  loadOperation,
  type Callback,
  type ItemRows,
  type Refusal,
  type Rows,
  type Store,
} from './dynalite.ts';
import { checkItem, MAX_ITEM_BYTES } from './item-rules.ts';
import type { Storage } from './storage.ts';
import type { Item, Table } from './table.ts';

/** One of dynalite's operations as an async function over our storage. */
export function engineOperation(
  storage: Storage,
  name: string,
): (input: object) => Promise<object> {
  const operate = loadOperation(name);
  return async (input) => {
    await storage.ready();
    try {
      return await new Promise<object>((resolve, reject) => {
        operate(new RequestStore(storage, reject), input, (error, output = {}) => {
          if (error) reject(error);
          else resolve(output);
        });
      });
    } catch (error) {
      throw translate(error);
    }
  };
}

function translate(error: unknown): unknown {
  const { body } = error as Partial<Refusal>;
  if (body) {
    const code = body.__type.replace(/.*#/, '');
    return new AwsError(code, body.message ?? body.Message ?? code);
  }
  // dynalite's validation lets some nulls and deep nestings through, and trips on them later.
  if (error instanceof TypeError || error instanceof RangeError) {
    return new AwsError('ValidationException', `The request is malformed: ${error.message}`);
  }
  return error;
}

/**
 * Our storage as dynalite sees it during one request. Whatever is thrown in one of dynalite's
 * callbacks fails that request and frees its locks, where it would otherwise end the process.
 */
class RequestStore implements Store {
  readonly options = { maxItemSize: MAX_ITEM_BYTES };
  private readonly unlocks: (() => void)[] = [];
  private writing: Promise<unknown> = Promise.resolve();
  private hasFailed = false;

  constructor(
    private readonly storage: Storage,
    private readonly reject: (error: unknown) => void,
  ) {}

  getTable(name: string, done: Callback<Table>): void {
    this.answer(() => this.storage.table(name), done);
  }

  getItemDb(tableName: string): ItemRows {
    const table = this.storage.table(tableName);
    return {
      get: (key, done) => this.answer(() => this.storage.get(table, key), done),
      put: (key, item, done) => this.answer(() => this.write(table, key, item), done),
      del: (key, done) => this.answer(() => this.write(table, key, undefined), done),
      createValueStream: (range) => this.stream(this.storage.read(table, undefined, range)),
      lock: (key, run) => {
        const turn = (): Promise<void> =>
          new Promise((unlock) => {
            if (this.hasFailed) throw new Error('Another part of the batch failed.');
            this.unlocks.push(unlock);
            run((done) => (error, value) => {
              unlock();
              done(error, value);
            });
          });
        this.storage.inTurn(table, key, turn).catch(this.fail);
      },
    };
  }

  getIndexDb(_kind: string, tableName: string, indexName: string): Rows {
    const table = this.storage.table(tableName);
    return {
      // Index rows are written with their item, in one commit.
      put: (_key, _item, done) => done(),
      del: (_key, done) => done(),
      createValueStream: (range) => this.stream(this.storage.read(table, indexName, range)),
    };
  }

  private write(table: Table, key: string, item: Item | undefined): Promise<void> {
    if (this.hasFailed) throw new Error('Another part of the batch failed.');
    if (item) checkItem(table, item);
    const write = this.storage.write(table, key, item);
    this.writing = Promise.allSettled([this.writing, write]);
    return write;
  }

  private answer<Value>(
    work: () => Value | undefined | Promise<Value>,
    done: Callback<Value>,
  ): void {
    Promise.resolve()
      .then(work)
      .then((value) => done(null, value))
      .catch(this.fail);
  }

  /** dynalite emits `pipe` on the stream once it has all the rows that it wants. */
  private stream(batches: AsyncIterable<Item[]>): Stream {
    const stream = new Stream();
    const reader = new AbortController();
    stream.once('pipe', () => reader.abort());

    const pump = async (): Promise<void> => {
      for await (const items of batches) {
        for (const item of items) {
          stream.emit('data', item);
          if (reader.signal.aborted) return;
        }
      }
      stream.emit('end');
    };
    pump().catch(this.fail);
    return stream;
  }

  private readonly fail = (error: unknown): void => {
    this.hasFailed = true;
    void this.writing.then(() => {
      for (const unlock of this.unlocks) unlock();
      this.reject(error);
    });
  };
}
