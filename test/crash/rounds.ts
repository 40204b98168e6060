import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { startApp } from '#test/support/app.ts';
import { auditAcknowledged, auditEverything } from './audit.ts';
import { newScene, prepareWork } from './workload.ts';

/** About as long as an upload takes to become a transcript, so that a kill can hit any step. */
const LONGEST_ROUND_MS = 3000;
/** Work is started up to this long before the kill, so that much of it is cut off in the middle. */
const LONGEST_LEAD_MS = 1500;
/** A user may have only so many workspaces, and an audit reads all that they have. */
const ROUNDS_A_USER = 10;

function seededFractions(seed: number, count: number) {
  const fractions = fc.sample(fc.noBias(fc.nat(1000)), { seed, numRuns: count });
  return () => fractions.pop() / 1000;
}

/** Kills the server again and again, and throws at the first thing that is lost or miscounted. */
export async function crashRounds(rounds: number, seed: number, onRound?: (round: number) => void) {
  const random = seededFractions(seed, rounds * 20);
  const app = await startApp();
  const totals = { uploads: 0, edits: 0, deletions: 0, renders: 0 };
  try {
    for (let done = 0; done < rounds;) {
      const scene = await newScene(app);
      const last = Math.min(rounds, done + ROUNDS_A_USER);
      while (done < last) {
        const killAtMs = random() * LONGEST_ROUND_MS;
        const delayMs = () => Math.max(0, killAtMs - random() * LONGEST_LEAD_MS);
        const work = await prepareWork(scene, ++done, delayMs);
        await Promise.all([work(), sleep(killAtMs).then(() => app.server.stop('SIGKILL'))]);
        await app.restart();
        await auditAcknowledged(scene);
        onRound?.(done);
      }
      await auditEverything(scene);

      const { uploads, junk, deletions, renders } = scene.acknowledged;
      totals.uploads += uploads.size + junk.size;
      totals.renders += renders.size;
      totals.deletions += deletions.size;
      totals.edits +=
        (await scene.user.api('getTranscription', { id: scene.editedId })).revision - 1;
    }
    return totals;
  } catch (error) {
    console.error(app.server.output());
    throw error;
  } finally {
    await app.stop();
  }
}
