// Only so much runs at once in each lane, which leaves Lambdas (or cores) for the API.
import { type Lane, LANE_CAPS } from '#core/deployment/lanes.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import {
  firstInQueue,
  getLaneState,
  joinQueue,
  leaveQueue,
  queuePosition,
  releaseSlot,
  slotHolders,
  takeSlot,
  Ticket,
  type Waiting,
} from '../../store/queue.ts';
import { changeLastTurn } from '../../store/turns.ts';

/** A lane, with how its work is checked and started. */
export interface LaneWork {
  lane: Lane;
  /** Those who wait are told for how long, so the lane keeps track of its pace. */
  givesEstimates?: true;
  isWanted: (runtime: Runtime, ticket: Ticket) => Promise<boolean>;
  /** It may be called again for work that has started. */
  start: (runtime: Runtime, ticket: Ticket) => Promise<void>;
}

/** A paid plan has three turns for each one of a free plan. */
const TURNS_APART = { paid: 1, free: 3 };
/** How much of the lane's pace comes from the latest piece of work. */
const LATEST_SHARE = 0.3;

/**
 * A user's next turn comes after their own last one, and after the turn that is being served. So a
 * newcomer waits behind little of anyone's long list, and every turn comes in the end.
 */
export async function nextPosition(
  runtime: Runtime,
  lane: Lane,
  ticket: Ticket,
  { plan_type }: Pick<UploadLimits, 'plan_type'>,
): Promise<string> {
  const served = (await getLaneState(runtime, lane)).turn;
  const apart = TURNS_APART[plan_type === 'free' ? 'free' : 'paid'];
  const after = (last: number): number => Math.max(last, served) + apart;
  return queuePosition(ticket, await changeLastTurn(runtime, ticket.user_id, lane, after));
}

/**
 * Starts waiting work while there is room. It runs after every join and every release, so nothing
 * waits beside a free slot, and any number of callers may run it at once.
 */
async function fillLane(runtime: Runtime, { lane, isWanted, start }: LaneWork): Promise<void> {
  const slots = Number(runtime.setting(LANE_CAPS[lane]));
  while (true) {
    const next = await firstInQueue(runtime, lane);
    if (!next || !(await takeSlot(runtime, lane, next, slots))) return;

    // Checked after taking the slot: work that ends later than this releases it itself.
    if (await isWanted(runtime, next)) await start(runtime, Ticket.parse(next));
    else await releaseSlot(runtime, lane, next);
    await leaveQueue(runtime, lane, next.position);
  }
}

export async function joinLane(runtime: Runtime, work: LaneWork, waiting: Waiting): Promise<void> {
  await joinQueue(runtime, work.lane, waiting);
  await fillLane(runtime, work);
}

/** How long it has lately taken for a slot to come free, counting the one that does so now. */
async function paceNow(runtime: Runtime, lane: Lane): Promise<{ pace_ms: number }> {
  const { started_at_ms = Date.now(), pace_ms } = await getLaneState(runtime, lane);
  const latest = Math.max(Date.now() - started_at_ms, 0);
  return { pace_ms: Math.round(LATEST_SHARE * latest + (1 - LATEST_SHARE) * (pace_ms ?? latest)) };
}

/** Gives the ticket's slot, if it has one, to whoever is next. */
export async function leaveLane(runtime: Runtime, work: LaneWork, ticket: Ticket): Promise<void> {
  const learnt = work.givesEstimates ? await paceNow(runtime, work.lane) : {};
  if (await releaseSlot(runtime, work.lane, ticket, learnt)) await fillLane(runtime, work);
}

/** Frees the slots that a crash left with work that is over, and fills them. */
export async function sweepLane(runtime: Runtime, work: LaneWork): Promise<void> {
  for (const holder of await slotHolders(runtime, work.lane)) {
    if (!(await work.isWanted(runtime, holder))) await releaseSlot(runtime, work.lane, holder);
  }
  await fillLane(runtime, work);
}
