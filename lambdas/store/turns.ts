// The last turn that a user was given in each lane.
import { z } from 'zod';
import type { Lane } from '#core/deployment/lanes.ts';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { changeItem } from './versioned.ts';

const LastTurn = z.object({ turn: Count, version: Count });

export async function changeLastTurn(
  runtime: Runtime,
  userId: string,
  lane: Lane,
  change: (turn: number) => number,
): Promise<number> {
  const { turn } = await changeItem(
    runtime,
    {
      place: { table: 'USERS_TABLE', pk: userId, sk: `turn#${lane}` },
      schema: LastTurn,
      initial: { turn: 0, version: 0 },
    },
    (last) => ({ ...last, turn: change(last.turn) }),
  );
  return turn;
}
