import { z } from 'zod';
import type { ReportFault } from '../aws/errors.ts';
import type { Handler } from '../aws/http.ts';
import { jsonService, operation, type Operation } from '../aws/json-service.ts';
import type { Credentials } from '../aws/signature.ts';
import type { CopyTo } from '../disk/snapshot.ts';
import { engineOperation } from './engine.ts';
import { expireTable } from './expiry.ts';
import { Storage } from './storage.ts';
import { readTable } from './table.ts';

export interface DynamoDbOptions {
  folder: string;
  /** Each with the resolved properties of its `AWS::DynamoDB::Table`. */
  tables: { name: string; properties: unknown }[];
  credentials: Credentials;
  indexLagMs?: number;
  reportFault?: ReportFault;
}

export interface DynamoDb {
  handle: Handler;
  copyTo: CopyTo;
  /** Deletes the items whose time to live has passed. */
  expireItems: (now?: Date) => Promise<void>;
  close: () => Promise<void>;
}

/** Tables come from the template alone, and there are no transactions. */
const ITEM_OPERATIONS = [
  'BatchGetItem',
  'BatchWriteItem',
  'DeleteItem',
  'GetItem',
  'PutItem',
  'Query',
  'Scan',
  'UpdateItem',
];

export async function openDynamoDb({
  folder,
  tables: declared,
  credentials,
  indexLagMs,
  reportFault,
}: DynamoDbOptions): Promise<DynamoDb> {
  const tables = declared.map(({ name, properties }) => readTable(name, properties));
  const storage = await Storage.open(folder, tables, indexLagMs);

  const operations: Record<string, Operation> = {
    DescribeTable: operation(z.object({ TableName: z.string() }), ({ TableName }) => ({
      Table: storage.table(TableName),
    })),
  };
  for (const name of ITEM_OPERATIONS) {
    operations[name] = operation(z.looseObject({}), engineOperation(storage, name));
  }

  return {
    handle: jsonService({
      service: 'dynamodb',
      targetPrefix: 'DynamoDB_20120810',
      maxBodyBytes: 16 * 1024 * 1024,
      credentials,
      operations,
      reportFault,
    }),
    async expireItems(now = new Date()) {
      for (const table of tables) await expireTable(storage, table, now);
    },
    copyTo: (to) => storage.copyTo(to),
    close: () => storage.close(),
  };
}
