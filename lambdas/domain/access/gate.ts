// Every request reaches a workspace, and whatever is in one, through here.
import { ApiError } from '#core/api/errors.ts';
import type { Automation } from '#core/records/automation.ts';
import type { Role } from '#core/records/roles.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getJob, type StoredJob } from '../../store/jobs.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import type { StoredWorkspace, WorkspaceRef } from '../../store/workspaces.ts';
import { findAutomation } from '../automations/automations.ts';
import { findWorkspace } from '../library/workspaces.ts';
import { findRecord } from '../transcription/find.ts';

/** Where somebody has been let in. `user_id` is the owner, whose keys and limits apply. */
export interface Standing {
  workspace: WorkspaceRef;
  role: Role;
}

/** Opens things for one actor, who needs one role. What they can't see is not found. */
export class Gate {
  constructor(
    private readonly runtime: Runtime,
    readonly actorId: string,
    readonly neededRole: Role,
  ) {}

  /** Given no id, the actor's own oldest. */
  async openWorkspace(
    id: string | null | undefined,
  ): Promise<Standing & { details: StoredWorkspace }> {
    const details = await findWorkspace(this.runtime, this.actorId, id);
    return {
      details,
      workspace: { user_id: this.actorId, workspace_id: details.id },
      role: 'owner',
    };
  }

  async openTranscription(id: string): Promise<Standing & { record: TranscriptionRecord }> {
    const record = await findRecord(this.runtime, { user_id: this.actorId, id });
    const { user_id, workspace_id } = record;
    return { record, workspace: { user_id, workspace_id }, role: 'owner' };
  }

  openAutomation(id: string): Promise<Automation> {
    return findAutomation(this.runtime, { user_id: this.actorId, id });
  }

  async openJob(id: string): Promise<StoredJob> {
    const job = await getJob(this.runtime, { user_id: this.actorId, id });
    if (!job) throw new ApiError('NOT_FOUND', 'Job not found');
    return job;
  }
}

/** For a call on several files, to which one that isn't found is no failure. */
export function unlessNotFound(error: unknown): undefined {
  if (error instanceof ApiError && error.code === 'NOT_FOUND') return undefined;
  throw error;
}
