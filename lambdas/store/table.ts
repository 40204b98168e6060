import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  paginateQuery,
  PutCommand,
  type QueryCommandInput,
  UpdateCommand,
  type UpdateCommandInput,
} from '@aws-sdk/lib-dynamodb';
import { z } from 'zod';
import type { IndexName } from '#core/deployment/storage.ts';
import { ignoring } from '../runtime/errors.ts';
import { perRuntime, type Runtime } from '../runtime/runtime.ts';

/** Every item says which format it is in, so that a later release can tell what to migrate. */
const FORMAT = 1;
const InThisFormat = z.looseObject({ format: z.literal(FORMAT) });

export type TableName = 'USERS_TABLE' | 'SITE_TABLE' | 'SOCKETS_TABLE';

export interface Place {
  table: TableName;
  pk: string;
  sk: string;
}

type Expressions = Pick<
  UpdateCommandInput,
  'ConditionExpression' | 'ExpressionAttributeNames' | 'ExpressionAttributeValues'
>;

export const IF_ABSENT: Expressions = { ConditionExpression: 'attribute_not_exists(pk)' };

export const dynamo = perRuntime((runtime) =>
  DynamoDBDocumentClient.from(new DynamoDBClient(runtime.clientConfig('DYNAMODB')), {
    marshallOptions: { removeUndefinedValues: true },
  }),
);

export function parseItem<Item>(schema: z.ZodType<Item>, item: unknown): Item {
  return schema.parse(InThisFormat.parse(item));
}

function locate(runtime: Runtime, place: Place): { TableName: string; Key: Omit<Place, 'table'> } {
  return { TableName: runtime.setting(place.table), Key: { pk: place.pk, sk: place.sk } };
}

async function conditionHeld(write: Promise<object>): Promise<boolean> {
  return (await write.catch(ignoring('ConditionalCheckFailedException'))) !== undefined;
}

export async function getItem<Item>(
  runtime: Runtime,
  place: Place,
  schema: z.ZodType<Item>,
): Promise<Item | undefined> {
  const command = new GetCommand({ ...locate(runtime, place), ConsistentRead: true });
  const { Item: item } = await dynamo(runtime).send(command);
  return item && parseItem(schema, item);
}

/** Up to a hundred different items of a partition, in the order of their keys as given. */
export async function getItems<Item>(
  runtime: Runtime,
  { table, pk }: Omit<Place, 'sk'>,
  sortKeys: string[],
  schema: z.ZodType<Item>,
): Promise<(Item | undefined)[]> {
  if (sortKeys.length === 0) return [];
  const tableName = runtime.setting(table);
  const { Responses, UnprocessedKeys } = await dynamo(runtime).send(
    new BatchGetCommand({
      RequestItems: {
        [tableName]: { Keys: sortKeys.map((sk) => ({ pk, sk })), ConsistentRead: true },
      },
    }),
  );
  return Promise.all(
    sortKeys.map(async (sk) => {
      // A throttled batch is answered in part, which the SDK doesn't retry. It does a single read.
      const isLeftOut = UnprocessedKeys?.[tableName]?.Keys?.some((key) => key.sk === sk);
      if (isLeftOut) return getItem(runtime, { table, pk, sk }, schema);
      const item = Responses?.[tableName]?.find((each) => each.sk === sk);
      return item && parseItem(schema, item);
    }),
  );
}

/** Gives false if the condition didn't hold. */
export function putItem(
  runtime: Runtime,
  place: Place,
  attributes: object,
  condition?: Expressions,
): Promise<boolean> {
  const { TableName, Key } = locate(runtime, place);
  const Item = { ...attributes, ...Key, format: FORMAT };
  return conditionHeld(dynamo(runtime).send(new PutCommand({ TableName, Item, ...condition })));
}

/**
 * Adds to, or takes from, an item's sets and counters, and sets any `attributes` along with that.
 * Gives false if the condition didn't hold.
 */
export function adjustItem(
  runtime: Runtime,
  place: Place,
  update: Expressions & { UpdateExpression: `${'ADD' | 'DELETE' | 'REMOVE'} ${string}` },
  attributes: Record<string, unknown> = {},
): Promise<boolean> {
  const set = Object.entries({ ...attributes, format: FORMAT });
  const assignments = set.map(([name]) => `#${name} = :${name}`).join(', ');
  const command = new UpdateCommand({
    ...locate(runtime, place),
    ...update,
    UpdateExpression: `SET ${assignments} ${update.UpdateExpression}`,
    ExpressionAttributeNames: {
      ...update.ExpressionAttributeNames,
      ...Object.fromEntries(set.map(([name]) => [`#${name}`, name])),
    },
    ExpressionAttributeValues: {
      ...update.ExpressionAttributeValues,
      ...Object.fromEntries(set.map(([name, value]) => [`:${name}`, value])),
    },
  });
  return conditionHeld(dynamo(runtime).send(command));
}

/** Gives what was there, so that of two callers only one gets it. */
export async function deleteItem(runtime: Runtime, place: Place): Promise<object | undefined> {
  const command = new DeleteCommand({ ...locate(runtime, place), ReturnValues: 'ALL_OLD' });
  return (await dynamo(runtime).send(command)).Attributes;
}

export interface Query {
  table: TableName;
  /** An index may lag behind its table. The table itself is read consistently. */
  index?: IndexName;
  pk: string;
  sk?: { startsWith: string } | { from?: string; upTo: string };
  /** Applied after the items are read, so it saves traffic and not capacity. */
  filter?: { expression: string; values: Record<string, string> };
  /** The attributes to fetch, if not all. */
  only?: string;
  descending?: boolean;
  pageSize?: number;
}

function sortKeyClause(query: Query): [clause: string, Record<string, string>] {
  const { sk } = query;
  const index = query.index ?? '';
  if (!sk) return ['', {}];
  if ('startsWith' in sk) return [` AND begins_with(${index}sk, :sk)`, { ':sk': sk.startsWith }];
  if (sk.from === undefined) return [` AND ${index}sk <= :sk`, { ':sk': sk.upTo }];
  return [` AND ${index}sk BETWEEN :from AND :sk`, { ':from': sk.from, ':sk': sk.upTo }];
}

function queryInput(runtime: Runtime, query: Query): QueryCommandInput {
  const [sortClause, sortValues] = sortKeyClause(query);
  return {
    TableName: runtime.setting(query.table),
    IndexName: query.index,
    ConsistentRead: query.index === undefined,
    KeyConditionExpression: `${query.index ?? ''}pk = :pk${sortClause}`,
    FilterExpression: query.filter?.expression,
    ProjectionExpression: query.only,
    ExpressionAttributeValues: { ':pk': query.pk, ...sortValues, ...query.filter?.values },
    ScanIndexForward: !query.descending,
  };
}

/** Yields the raw items of a partition in key order, fetching pages as they are needed. */
export async function* queryItems(runtime: Runtime, query: Query): AsyncGenerator {
  const paging = { client: dynamo(runtime), pageSize: query.pageSize };
  for await (const page of paginateQuery(paging, queryInput(runtime, query))) {
    yield* page.Items ?? [];
  }
}

export async function countItems(runtime: Runtime, query: Query): Promise<number> {
  const input: QueryCommandInput = { ...queryInput(runtime, query), Select: 'COUNT' };
  let count = 0;
  for await (const page of paginateQuery({ client: dynamo(runtime) }, input)) {
    count += page.Count ?? 0;
  }
  return count;
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** The first few, without fetching a page more than they need. */
export async function take<Item>(items: AsyncIterable<Item>, most: number): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) >= most) break;
  return taken;
}
