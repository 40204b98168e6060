// Each kind of job, with its lane and what it is given. The lane decides which function runs it.
import { z } from 'zod';
import type { JobLane, Runner, RUNNER_OF_LANE } from '#core/deployment/lanes.ts';
import { Count, Id, Timestamp } from '#core/records/common.ts';
import { OutlinePart } from '#core/records/outline.ts';
import { RenderKind } from '#core/records/render.ts';
import type { ServiceType } from '#core/records/service-job.ts';
import { SpeakerCount, Transcription } from '#core/records/transcription.ts';
import { WebhookEvent } from '#core/records/webhook.ts';
import { RunRef } from '../../store/automation-runs.ts';
import type { StoredJob } from '../../store/jobs.ts';

const Nothing = z.object({});

export const JOB_TABLE = {
  account_deletion: {
    lane: 'errands',
    input: z.object({ stage: z.enum(['transcriptions', 'the-rest']).optional() }),
  },
  account_export: { lane: 'heavy', input: Nothing },
  automation_run: { lane: 'automations', input: RunRef },
  automation_start: { lane: 'errands', input: Nothing, isUnseen: true },
  folder_deletion: { lane: 'errands', input: z.object({ workspace_id: Id }) },
  free_space: { lane: 'heavy', input: z.object({ attempt: Count, onlyIfCompleted: z.boolean() }) },
  link_import: {
    lane: 'imports',
    input: z.object({
      url: z.string(),
      /** Of the file that the parts in the bucket come from. */
      edition: z.string().nullable().default(null),
    }),
  },
  model_chat: { lane: 'automations', input: z.object({ failures: Count.default(0) }) },
  outline: { lane: 'automations', input: z.object({ part: OutlinePart }), isUnseen: true },
  preview_copy: { lane: 'renders', input: Nothing, isUnseen: true },
  render: { lane: 'renders', input: z.object({ kind: RenderKind }), isUnseen: true },
  shot_detection: { lane: 'heavy', input: Nothing, isUnseen: true },
  silenced_copy: { lane: 'heavy', input: z.object({ edition: z.string() }), isUnseen: true },
  speaker_relabelling: {
    lane: 'heavy',
    input: z.object({ baseRevision: Count, speaker_count: SpeakerCount.nullable() }),
  },
  translation: { lane: 'automations', input: z.object({ language: z.string() }), isUnseen: true },
  webhook_delivery: {
    lane: 'errands',
    /** What happened, as it was then. */
    input: z.object({
      webhookId: z.string(),
      type: WebhookEvent,
      timestamp: Timestamp,
      transcription: Transcription,
    }),
  },
  workspace_deletion: { lane: 'errands', input: Nothing },
  zip_export: { lane: 'heavy', input: Nothing },
} as const satisfies Record<ServiceType, { lane: JobLane; input: z.ZodType; isUnseen?: true }>;

type Row<Type extends ServiceType> = (typeof JOB_TABLE)[Type];

export type JobInput<Type extends ServiceType> = z.input<Row<Type>['input']>;

/** A job whose input has been parsed. */
export type Job<Type extends ServiceType> = Omit<StoredJob, 'input'> & {
  input: z.output<Row<Type>['input']>;
};

/** The kinds of job that one function runs. */
export type TypesRunBy<Name extends Runner> = {
  [Type in ServiceType]: (typeof RUNNER_OF_LANE)[Row<Type>['lane']] extends Name ? Type : never;
}[ServiceType];
