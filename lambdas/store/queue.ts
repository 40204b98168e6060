// A lane has an item for each piece of work that waits, and one set of those that run.
import { z } from 'zod';
import { type Lane, LANE_PARTITIONS } from '#core/deployment/lanes.ts';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import {
  adjustItem,
  countItems,
  deleteItem,
  getItem,
  parseItem,
  type Place,
  putItem,
  queryItems,
  take,
} from './table.ts';
import { AttemptRef } from './transcription-record.ts';

/** One attempt at a transcription, or one run of a job. */
export const Ticket = AttemptRef;
export type Ticket = AttemptRef;

const Waiting = Ticket.extend({ position: z.string() });
export type Waiting = z.infer<typeof Waiting>;

const LaneState = z.object({
  slots: z.set(z.string()).optional(),
  /** The turn of the work that started last, and when that was. */
  turn: Count.default(0),
  started_at_ms: Count.optional(),
  /** How long it has lately taken for a slot to come free. */
  pace_ms: Count.optional(),
});
type LaneState = z.infer<typeof LaneState>;

/** Speech keeps the keys that released installations have their queue under. */
function partition(lane: Lane, part: 'waiting' | 'running'): string {
  return LANE_PARTITIONS + (lane === 'speech' ? part : `${lane}#${part}`);
}

function statePlace(lane: Lane): Place {
  return { table: 'SITE_TABLE', pk: partition(lane, 'running'), sk: 'slots' };
}

function waitingPlace(lane: Lane, position: string): Place {
  return { table: 'SITE_TABLE', pk: partition(lane, 'waiting'), sk: position };
}

function slotName({ user_id, id, attempt }: Ticket): string {
  return `${user_id}/${id}/${attempt}`;
}

/** Sorts by turn, and behind the positions of format 1, which start with a digit and have none. */
export function queuePosition({ id, attempt }: Ticket, turn: number): string {
  return `t${String(turn).padStart(12, '0')}#${id}#${attempt}`;
}

function turnOf(position: string): number {
  return Number(/^t(\d+)#/.exec(position)?.[1] ?? 0);
}

export async function joinQueue(runtime: Runtime, lane: Lane, waiting: Waiting): Promise<void> {
  await putItem(runtime, waitingPlace(lane, waiting.position), Waiting.parse(waiting));
}

export async function leaveQueue(runtime: Runtime, lane: Lane, position: string): Promise<void> {
  await deleteItem(runtime, waitingPlace(lane, position));
}

/** In the order in which they will start. */
export async function* waitingInQueue(
  runtime: Runtime,
  lane: Lane,
  pageSize?: number,
): AsyncGenerator<Waiting> {
  const pk = partition(lane, 'waiting');
  for await (const item of queryItems(runtime, { table: 'SITE_TABLE', pk, pageSize })) {
    yield parseItem(Waiting, item);
  }
}

export async function firstInQueue(runtime: Runtime, lane: Lane): Promise<Waiting | undefined> {
  return (await take(waitingInQueue(runtime, lane, 1), 1))[0];
}

/** Counts from 1. Gives undefined if nothing waits at this position. */
export async function placeInQueue(
  runtime: Runtime,
  lane: Lane,
  position: string,
): Promise<number | undefined> {
  const place = waitingPlace(lane, position);
  if (!(await getItem(runtime, place, Waiting))) return undefined;
  return Math.max(await countItems(runtime, { ...place, sk: { upTo: position } }), 1);
}

export async function getLaneState(runtime: Runtime, lane: Lane): Promise<LaneState> {
  return (await getItem(runtime, statePlace(lane), LaneState)) ?? { turn: 0 };
}

/** Gives false if every slot is taken by other work. */
export function takeSlot(
  runtime: Runtime,
  lane: Lane,
  waiting: Waiting,
  slots: number,
): Promise<boolean> {
  const name = slotName(waiting);
  const update = {
    UpdateExpression: 'ADD slots :names',
    ConditionExpression:
      'attribute_not_exists(slots) OR size(slots) < :slots OR contains(slots, :name)',
    ExpressionAttributeValues: { ':names': new Set([name]), ':name': name, ':slots': slots },
  } as const;
  const started = { turn: turnOf(waiting.position), started_at_ms: Date.now() };
  return adjustItem(runtime, statePlace(lane), update, started);
}

/** Gives false if the ticket held no slot. */
export function releaseSlot(
  runtime: Runtime,
  lane: Lane,
  ticket: Ticket,
  learnt: Pick<LaneState, 'pace_ms'> = {},
): Promise<boolean> {
  const name = slotName(ticket);
  const update = {
    UpdateExpression: 'DELETE slots :names',
    ConditionExpression: 'contains(slots, :name)',
    ExpressionAttributeValues: { ':names': new Set([name]), ':name': name },
  } as const;
  return adjustItem(runtime, statePlace(lane), update, learnt);
}

export async function slotHolders(runtime: Runtime, lane: Lane): Promise<Ticket[]> {
  const { slots = [] } = await getLaneState(runtime, lane);
  return [...slots].map((name) => {
    const [user_id, id, attempt] = name.split('/');
    return Ticket.parse({ user_id, id, attempt: Number(attempt) });
  });
}
