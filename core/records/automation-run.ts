import { z } from 'zod';
import { StepType } from '../automations/steps.ts';
import { ExportFormat } from '../formats/catalogue.ts';
import { Milliseconds } from '../transcript/model.ts';
import { FileEvent } from './automation.ts';
import { Count, Id, Timestamp } from './common.ts';

export const Chapter = z.object({ startMs: Milliseconds, title: z.string() });
export type Chapter = z.infer<typeof Chapter>;

/** A cue as a step left it and, where its words changed, as it was. */
export const Sample = z.object({
  startMs: Milliseconds,
  before: z.string().optional(),
  after: z.string(),
});
export type Sample = z.infer<typeof Sample>;

export const ExportedFile = z.object({
  id: Id,
  name: z.string(),
  format: ExportFormat,
  language: z.string(),
  bytes: Count,
});
export type ExportedFile = z.infer<typeof ExportedFile>;

export const StepOutput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('samples'), samples: z.array(Sample) }),
  z.object({ kind: z.literal('files'), files: z.array(ExportedFile), render_id: Id.optional() }),
  z.object({ kind: z.literal('chapters'), chapters: z.array(Chapter) }),
  z.object({
    kind: z.literal('text'),
    text: z.string().describe('Markdown, with moments written as `[12:03]`.'),
    notices: z.array(z.string()),
  }),
]);
export type StepOutput = z.infer<typeof StepOutput>;

/** `waiting` is between a try that failed and the next. */
export const RunStatus = z.enum(['pending', 'running', 'waiting', 'succeeded', 'failed']);
export type RunStatus = z.infer<typeof RunStatus>;

export const StepState = z.object({
  status: RunStatus,
  started_at: Timestamp.nullable(),
  ended_at: Timestamp.nullable(),
  message: z.string().nullable().describe('How far it has come or, once over, what it did.'),
  output: StepOutput.nullable(),
  errors: z
    .array(z.object({ at: Timestamp, message: z.string() }))
    .describe('The latest tries that failed, oldest first.'),
  retry_at: Timestamp.nullable(),
});
export type StepState = z.infer<typeof StepState>;

export const RunStep = StepState.extend({ id: Id, type: StepType, title: z.string() });
export type RunStep = z.infer<typeof RunStep>;

export const RunTrigger = z.enum([...FileEvent.options, 'upload', 'manual', 'preview']);
export type RunTrigger = z.infer<typeof RunTrigger>;

/** One automation's work on one transcription. */
export const AutomationRun = z.object({
  id: Id,
  workspace_id: Id,
  transcription_id: Id,
  file_name: z.string(),
  duration_ms: Milliseconds.describe("The recording's length."),
  automation_id: Id.nullable().describe('Null in a preview.'),
  automation_name: z.string(),
  trigger: RunTrigger,
  status: RunStatus,
  steps: z.array(RunStep),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type AutomationRun = z.infer<typeof AutomationRun>;

/** Steps are taken in order, so a run stands as the first of them that isn't done. */
export function statusOf(steps: readonly Pick<StepState, 'status'>[]): RunStatus {
  const current = steps.find(({ status }) => status !== 'succeeded');
  if (!current) return 'succeeded';
  return current.status === 'pending' && current !== steps[0] ? 'running' : current.status;
}

export function isOver(status: RunStatus): boolean {
  return status === 'succeeded' || status === 'failed';
}

export function canRetry(status: RunStatus): boolean {
  return status === 'failed' || status === 'waiting';
}
