// Who hears of what happens in a workspace.
import type { PushMessage } from '#core/api/realtime.ts';
import { ServiceJob, type ServiceType } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { push } from '../../services/push.ts';
import type { StoredJob } from '../../store/jobs.ts';
import { getRoster } from '../../store/members.ts';
import { getRecord } from '../../store/transcriptions.ts';
import type { WorkspaceRef } from '../../store/workspaces.ts';
import { JOB_TABLE } from '../work/job-table.ts';

/** The ids of its owner and its members. */
export async function peopleOf(runtime: Runtime, workspace: WorkspaceRef): Promise<string[]> {
  const { members } = await getRoster(runtime, workspace);
  return [workspace.user_id, ...members.map(({ id }) => id)];
}

/** Like a push to one user, it never fails the caller. */
export async function tellWorkspace(
  runtime: Runtime,
  workspace: WorkspaceRef,
  message: PushMessage,
): Promise<void> {
  const people = await peopleOf(runtime, workspace).catch(() => [workspace.user_id]);
  await Promise.all(people.map((userId) => push(runtime, userId, message)));
}

/** Work on one file, which is the business of everybody who can open that file. */
const ON_A_FILE: ReadonlySet<ServiceType> = new Set([
  'automation_run',
  'free_space',
  'link_import',
  'shot_detection',
  'speaker_relabelling',
]);

/** Nothing for a job that concerns only the account that it belongs to. */
export async function workspaceOfJob(
  runtime: Runtime,
  job: StoredJob,
): Promise<WorkspaceRef | undefined> {
  const { user_id, service_type, entity_id, input } = job;
  if (service_type === 'folder_deletion')
    return { user_id, ...JOB_TABLE.folder_deletion.input.parse(input) };
  return entity_id && ON_A_FILE.has(service_type)
    ? getRecord(runtime, { user_id, id: entity_id })
    : undefined;
}

export async function tellOfJob(runtime: Runtime, job: StoredJob): Promise<void> {
  const message: PushMessage = { type: 'service-job', job: ServiceJob.parse(job) };
  const workspace = await workspaceOfJob(runtime, job).catch(() => undefined);
  await (workspace
    ? tellWorkspace(runtime, workspace, message)
    : push(runtime, job.user_id, message));
}
