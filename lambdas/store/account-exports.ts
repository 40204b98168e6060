// The job of a user's latest account export, so that one write decides whether another is needed.
import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { changeItem } from './versioned.ts';

const LatestExport = z.object({ job_id: z.string(), version: Count });

/** `choose` is given an empty id if there has been none. */
export async function chooseExportJob(
  runtime: Runtime,
  userId: string,
  choose: (latestId: string) => Promise<string>,
): Promise<string> {
  const chosen = await changeItem(
    runtime,
    {
      place: { table: 'USERS_TABLE', pk: userId, sk: 'account-export' },
      schema: LatestExport,
      initial: { job_id: '', version: 0 },
    },
    async (latest) => {
      const job_id = await choose(latest.job_id);
      return job_id === latest.job_id ? undefined : { ...latest, job_id };
    },
  );
  return chosen.job_id;
}
