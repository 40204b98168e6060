import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { AwsError, printFault } from '../aws/errors.ts';
import { keysUnder, openDatabase, type Change, type Database } from '../disk/database.ts';
import { prepareFolder } from '../disk/format.ts';
import { KeyedQueue } from '../disk/keyed-queue.ts';
import { indexKey, itemKey, type Range } from './dynalite.ts';
import { indexesOf, keyAttributes, pick, type Index, type Item, type Table } from './table.ts';

/**
 * Format 1: `tables/` is a LevelDB of JSON under the keys `table/TABLE` (the definition that the
 * index rows were built for), `item/TABLE/KEY` and `index/TABLE/INDEX/KEY`. An item and its index
 * rows change in one synced commit, so no crash can leave them apart.
 */
const FORMAT_VERSION = 1;
const ROWS_AT_ONCE = 500;
/** Each read is a trip to another thread, and by default brings only 16 KB. */
const BYTES_AT_ONCE = 256 * 1024;
/** The rows of about 20,000 transcriptions. */
const CACHED_INDEX_CHARACTERS = 10_000_000;

export class Storage {
  private readonly writes = new KeyedQueue();
  private readonly lateIndexWrites = new KeyedQueue();
  /**
   * Every list and search reads a workspace's index rows again, and parsing them is most of its
   * time. They are kept by their own text, so none can be stale.
   */
  private readonly indexRows = new LRUCache<string, Item>({
    maxSize: CACHED_INDEX_CHARACTERS,
    sizeCalculation: (_row, json) => json.length,
    memoMethod: parseRow,
  });

  private constructor(
    private readonly database: Database,
    private readonly tables: Table[],
    private readonly indexLagMs: number,
  ) {}

  static async open(folder: string, tables: Table[], indexLagMs = 0): Promise<Storage> {
    await prepareFolder(folder, FORMAT_VERSION);
    const storage = new Storage(await openDatabase(join(folder, 'tables')), tables, indexLagMs);
    try {
      for (const table of tables) await storage.migrate(table);
      // A crash would lose the rows that are late, so the next start builds the indexes anew.
      if (indexLagMs > 0) await storage.database.commit(tables.map(markUnindexed));
    } catch (error) {
      await storage.close();
      throw error;
    }
    return storage;
  }

  copyTo(folder: string): Promise<void> {
    return this.database.copyTo(join(folder, 'tables'));
  }

  ready(): Promise<void> {
    return this.database.ready();
  }

  table(name: string): Table {
    const table = this.tables.find(({ TableName }) => TableName === name);
    if (!table) throw new AwsError('ResourceNotFoundException', `There is no table ${name}.`);
    return table;
  }

  get(table: Table, key: string): Item | undefined {
    return this.database.getSync(prefixOf(table) + key) as Item | undefined;
  }

  /** Runs a task when no other may write the item. */
  inTurn(table: Table, key: string, task: () => Promise<void>): Promise<void> {
    return this.writes.run(prefixOf(table) + key, task);
  }

  /** Writes an item, or deletes it if there is none. Call it in the item's turn. */
  async write(table: Table, key: string, item: Item | undefined): Promise<void> {
    const earlier = this.get(table, key);
    const removed = earlier ? rowsOf(table, earlier) : [];
    const added = item ? rowsOf(table, item) : [];
    const changes = [
      ...removed.map(({ key }): Change => ({ type: 'del', key })),
      ...added.map(toPut),
    ];
    if (this.indexLagMs === 0) return this.database.commit(changes);

    const itemRow = prefixOf(table) + key;
    await this.database.commit(changes.filter((change) => change.key === itemRow));
    const due = sleep(this.indexLagMs);
    const late = changes.filter((change) => change.key !== itemRow);
    this.lateIndexWrites
      .run(itemRow, () => due.then(() => this.database.commit(late)))
      .catch(printFault);
  }

  /** A range of a table or of one of its indexes, a few rows at a time. */
  async *read(table: Table, indexName?: string, range: Range = {}): AsyncGenerator<Item[]> {
    const prefix = prefixOf(table, indexName);
    const { gt, gte = '', lt, lte, reverse, limit } = range;
    const rows = this.database.values<string, string>({
      ...(gt === undefined ? { gte: prefix + gte } : { gt: prefix + gt }),
      ...(lte === undefined ? { lt: prefix + (lt ?? '~') } : { lte: prefix + lte }),
      reverse,
      limit,
      valueEncoding: 'utf8',
      highWaterMarkBytes: BYTES_AT_ONCE,
    });
    const parse = indexName === undefined ? parseRow : (json: string) => this.indexRows.memo(json);
    try {
      for (let some; (some = await rows.nextv(ROWS_AT_ONCE)).length > 0;) yield some.map(parse);
    } finally {
      await rows.close();
    }
  }

  async close(): Promise<void> {
    await this.writes.drained();
    await this.lateIndexWrites.drained();
    await this.database.close();
  }

  /** Brings a table's index rows in line with its definition. A crash midway starts it again. */
  private async migrate(table: Table): Promise<void> {
    const id = `table/${table.TableName}`;
    const stored = this.database.getSync(id) as Table | undefined;
    if (isDeepStrictEqual(stored, table)) return;
    if (stored && !isDeepStrictEqual(primaryKeyOf(stored), primaryKeyOf(table))) {
      throw new Error(`The table ${table.TableName} was stored with another primary key.`);
    }

    await this.database.commit([markUnindexed(table)]);
    await this.database.clear(keysUnder(`index/${table.TableName}/`));
    for await (const items of this.read(table)) {
      const rows = items.flatMap((item) => indexRowsOf(table, item));
      await this.database.commit(rows.map(toPut), { sync: false });
    }
    await this.database.commit([{ type: 'put', key: id, value: table }]);
  }
}

interface Row {
  key: string;
  value: Item;
}

function parseRow(json: string): Item {
  return JSON.parse(json) as Item;
}

function toPut(row: Row): Change {
  return { type: 'put', ...row };
}

function markUnindexed(table: Table): Change {
  const value = { ...table, GlobalSecondaryIndexes: [], LocalSecondaryIndexes: [] };
  return { type: 'put', key: `table/${table.TableName}`, value };
}

function prefixOf({ TableName }: Table, indexName?: string): string {
  return indexName === undefined ? `item/${TableName}/` : `index/${TableName}/${indexName}/`;
}

function primaryKeyOf(table: Table): unknown {
  return keyAttributes(table, table.KeySchema);
}

function rowsOf(table: Table, item: Item): Row[] {
  return [
    { key: prefixOf(table) + itemKey(item, table), value: item },
    ...indexRowsOf(table, item),
  ];
}

function indexRowsOf(table: Table, item: Item): Row[] {
  const holds = ({ KeySchema }: Index): boolean =>
    keyAttributes(table, KeySchema).every(({ name, type }) => item[name]?.[type]);
  return indexesOf(table)
    .filter(holds)
    .map((index) => ({
      key: prefixOf(table, index.IndexName) + indexKey(item, table, index.KeySchema),
      value: project(table, index, item),
    }));
}

function project(table: Table, { KeySchema, Projection }: Index, item: Item): Item {
  if (Projection.ProjectionType === 'ALL') return item;
  const keyNames = [...table.KeySchema, ...KeySchema].map(({ AttributeName }) => AttributeName);
  return pick(item, [...keyNames, ...(Projection.NonKeyAttributes ?? [])]);
}
