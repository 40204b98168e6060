import { z } from 'zod';
import { Person } from '../records/members.ts';
import { ServiceJob } from '../records/service-job.ts';
import { Transcription } from '../records/transcription.ts';

/** API Gateway closes a socket after ten idle minutes, so the page sends this more often. */
export const PING = JSON.stringify({ type: 'ping' });

/** Those who have a file open answer a newcomer, so nothing about it is stored. */
export const PresenceState = z.enum(['arrived', 'here', 'gone']);
export type PresenceState = z.infer<typeof PresenceState>;

/** What the server pushes to a user's sockets. A client ignores what it can't parse. */
export const PushMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('transcription'), transcription: Transcription }),
  z.object({ type: z.literal('transcription-deleted'), id: z.string() }),
  z.object({ type: z.literal('service-job'), job: ServiceJob }),
  /** Its members or their roles have changed, or a file has left it. */
  z.object({ type: z.literal('workspace-changed'), id: z.string() }),
  z.object({ type: z.literal('marks-changed'), id: z.string() }),
  z.object({ type: z.literal('outline-changed'), id: z.string() }),
  z.object({ type: z.literal('presence'), id: z.string(), person: Person, state: PresenceState }),
]);
export type PushMessage = z.infer<typeof PushMessage>;
