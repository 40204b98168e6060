// Every request reaches a workspace, and whatever is in one, through here.
import { ApiError } from '#core/api/errors.ts';
import type { Automation } from '#core/records/automation.ts';
import { isAtLeast, type Role } from '#core/records/roles.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getAutomation } from '../../store/automations.ts';
import { getJob, type StoredJob } from '../../store/jobs.ts';
import { membershipsOf } from '../../store/members.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import type { StoredWorkspace, WorkspaceRef } from '../../store/workspaces.ts';
import { findWorkspace } from '../library/workspaces.ts';
import { exists } from '../transcription/find.ts';
import { type Admission, admissionTo } from './admission.ts';
import { workspaceOfJob } from './audience.ts';

/** Where somebody has been let in. `user_id` is the owner, whose keys and limits apply. */
export interface Standing {
  workspace: WorkspaceRef;
  role: Role;
}

const NOT_ALLOWED: Record<Role, string> = {
  viewer: "You can't see this.",
  commenter: 'You can read in this workspace, but not comment. Its owner can change your role.',
  editor: "You can't make changes in this workspace. Its owner can change your role.",
  owner: "Only this workspace's owner can do that.",
};

/**
 * Opens things for one actor, who needs one role, during one request. What is in a workspace that
 * they don't belong to is not found, even if they belong to another of the same owner.
 */
export class Gate {
  #memberships: Promise<WorkspaceRef[]> | undefined;
  readonly #admissions = new Map<string, Promise<Admission | undefined>>();

  constructor(
    private readonly runtime: Runtime,
    readonly actorId: string,
    private readonly neededRole: Role,
  ) {}

  /** Given no id, the actor's own oldest. */
  async openWorkspace(
    id: string | null | undefined,
  ): Promise<Standing & { details: StoredWorkspace }> {
    const own = await findWorkspace(this.runtime, this.actorId, id).catch(unlessNotFound);
    if (own) {
      return {
        details: own,
        workspace: { user_id: this.actorId, workspace_id: own.id },
        role: 'owner',
      };
    }
    const workspace = (await this.#pointers()).find(({ workspace_id }) => workspace_id === id);
    const admission = workspace && (await this.#admit(workspace));
    if (!workspace || !admission) throw new ApiError('NOT_FOUND', 'Workspace not found');
    return { workspace, details: admission.details, role: admission.role };
  }

  async openTranscription(id: string): Promise<Standing & { record: TranscriptionRecord }> {
    const { found: record, role } = await this.#open('Transcription', async (user_id) => {
      const stored = await getRecord(this.runtime, { user_id, id });
      return exists(stored) ? { found: stored, workspace: stored } : undefined;
    });
    return {
      record,
      workspace: { user_id: record.user_id, workspace_id: record.workspace_id },
      role,
    };
  }

  async openAutomation(id: string): Promise<Automation> {
    const { found } = await this.#open('Automation', async (user_id) => {
      const stored = await getAutomation(this.runtime, { user_id, id });
      return stored && { found: stored, workspace: stored };
    });
    return found;
  }

  async openJob(id: string): Promise<StoredJob> {
    const { found } = await this.#open('Job', async (user_id) => {
      const stored = await getJob(this.runtime, { user_id, id });
      return stored && { found: stored, workspace: await workspaceOfJob(this.runtime, stored) };
    });
    return found;
  }

  /** An id doesn't say whose it is, so it is tried as the actor's and then as each owner's. */
  async #open<Found>(
    noun: string,
    lookUp: (
      ownerId: string,
    ) => Promise<{ found: Found; workspace: WorkspaceRef | undefined } | undefined>,
  ): Promise<{ found: Found; role: Role }> {
    const own = await lookUp(this.actorId);
    if (own) return { found: own.found, role: 'owner' };

    const owners = new Set((await this.#pointers()).map(({ user_id }) => user_id));
    const theirs = (await Promise.all([...owners].map(lookUp))).find(Boolean);
    const admission = theirs?.workspace && (await this.#admit(theirs.workspace));
    if (!theirs || !admission) throw new ApiError('NOT_FOUND', `${noun} not found`);
    return { found: theirs.found, role: admission.role };
  }

  #pointers(): Promise<WorkspaceRef[]> {
    return (this.#memberships ??= membershipsOf(this.runtime, this.actorId));
  }

  /** Gives nothing for a stranger, and refuses a member whose role is too small. */
  async #admit(workspace: WorkspaceRef): Promise<Admission | undefined> {
    const key = `${workspace.user_id} ${workspace.workspace_id}`;
    const asked = this.#admissions.get(key) ?? admissionTo(this.runtime, workspace, this.actorId);
    this.#admissions.set(key, asked);
    const admission = await asked;
    if (admission && !isAtLeast(admission.role, this.neededRole)) {
      throw new ApiError('FORBIDDEN', NOT_ALLOWED[this.neededRole]);
    }
    return admission;
  }
}

/** For a call on several files, to which one that isn't found is no failure. */
export function unlessNotFound(error: unknown): undefined {
  if (error instanceof ApiError && error.code === 'NOT_FOUND') return undefined;
  throw error;
}
