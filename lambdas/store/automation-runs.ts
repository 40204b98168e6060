// A run's key starts with its file's id. A workspace's history reads gsi1, which leaves previews out.
import { z } from 'zod';
import { Step } from '#core/automations/steps.ts';
import {
  AutomationRun,
  type RunStatus,
  statusOf,
  StepState,
} from '#core/records/automation-run.ts';
import { Count, Id } from '#core/records/common.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { runFilesPrefix, scratchPrefix } from './object-keys.ts';
import { removeObjectsUnder } from './objects.ts';
import { collect, deleteItem, getItem, parseItem, queryItems } from './table.ts';
import type { TranscriptionRef } from './transcription-record.ts';
import { type Change, changeItem, type VersionedItem } from './versioned.ts';
import type { WorkspaceRef } from './workspaces.ts';

export const RunRef = z.object({ user_id: Id, transcription_id: Id, id: Id });
export type RunRef = z.infer<typeof RunRef>;

const StoredStep = StepState.extend({
  /** A copy, so that editing an automation doesn't change a run that is under way. */
  step: Step,
  /** In a row, since it last got anywhere. */
  failures: Count,
  /** How often it has been begun again after it had succeeded. */
  repeats: Count.optional(),
});
export type StoredStep = z.infer<typeof StoredStep>;

const StoredRun = AutomationRun.omit({ file_name: true, duration_ms: true, status: true }).extend({
  user_id: Id,
  steps: z.array(StoredStep),
  /** The one job that may work on it. A retry hands it to another. */
  job_id: Id,
  version: Count,
});
export type StoredRun = z.infer<typeof StoredRun>;

export function fileOf({ user_id, transcription_id }: RunRef): TranscriptionRef {
  return { user_id, id: transcription_id };
}

/** A preview's files are left for the bucket to expire. */
export function filesPrefixOf(run: StoredRun): string {
  return (run.trigger === 'preview' ? scratchPrefix : runFilesPrefix)(fileOf(run), run.id);
}

function keyPrefix(transcriptionId: string): string {
  return `run#${transcriptionId}#`;
}

function historyPartition({ user_id, workspace_id }: WorkspaceRef): string {
  return `${user_id}#${workspace_id}#runs`;
}

function historyAttributes(run: StoredRun): object {
  return {
    gsi1pk: historyPartition(run),
    gsi1sk: run.created_at,
    summary: { automation_id: run.automation_id, status: statusOf(run.steps) },
  };
}

function runItem({ user_id, transcription_id, id }: RunRef): VersionedItem<StoredRun> {
  return {
    place: { table: 'USERS_TABLE', pk: user_id, sk: keyPrefix(transcription_id) + id },
    schema: StoredRun,
    indexed: (run) => (run.trigger === 'preview' ? {} : historyAttributes(run)),
  };
}

export function getRun(runtime: Runtime, ref: RunRef): Promise<StoredRun | undefined> {
  return getItem(runtime, runItem(ref).place, StoredRun);
}

/** Gives the run that already has this id, if there is one. */
export function addRun(runtime: Runtime, run: StoredRun): Promise<StoredRun> {
  return changeItem(runtime, { ...runItem(run), initial: run }, (current) =>
    current.version === 0 ? current : undefined,
  );
}

export function changeRun(
  runtime: Runtime,
  ref: RunRef,
  change: Change<StoredRun>,
): Promise<StoredRun | undefined> {
  return changeItem(runtime, runItem(ref), async (run) => {
    const next = await change(run);
    return next && { ...next, updated_at: new Date().toISOString() };
  });
}

/** Newest first, with previews among them. */
export async function runsOfFile(runtime: Runtime, file: TranscriptionRef): Promise<StoredRun[]> {
  const sk = { startsWith: keyPrefix(file.id) };
  const items = await collect(queryItems(runtime, { table: 'USERS_TABLE', pk: file.user_id, sk }));
  return items
    .map((item) => parseItem(StoredRun, item))
    .sort((a, b) => b.created_at.localeCompare(a.created_at));
}

export async function removeRun(runtime: Runtime, run: StoredRun): Promise<void> {
  await removeObjectsUnder(runtime, filesPrefixOf(run));
  await deleteItem(runtime, runItem(run).place);
}

export async function removeRunsOfFile(runtime: Runtime, file: TranscriptionRef): Promise<void> {
  for (const run of await runsOfFile(runtime, file)) await removeRun(runtime, run);
}

const HistoryRow = z.object({
  sk: z.string(),
  summary: AutomationRun.pick({ automation_id: true, status: true }),
});

export type HistoryEntry = RunRef & { automation_id: string | null; status: RunStatus };

/** Newest first. */
export async function historyOf(
  runtime: Runtime,
  workspace: WorkspaceRef,
): Promise<HistoryEntry[]> {
  const pk = historyPartition(workspace);
  const rows = queryItems(runtime, { table: 'USERS_TABLE', index: 'gsi1', pk, descending: true });
  return (await collect(rows)).map((row) => {
    const { sk, summary } = HistoryRow.parse(row);
    const [, transcription_id, id] = sk.split('#');
    return { ...RunRef.parse({ user_id: workspace.user_id, transcription_id, id }), ...summary };
  });
}
