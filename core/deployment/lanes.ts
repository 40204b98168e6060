import type { ServiceType } from '../records/service-job.ts';
import type { SettingName } from './settings.ts';

/** Work that needs a large function waits in a lane. Each has a setting for how much runs at once. */
export const LANE_CAPS = {
  speech: 'MAX_RUNNING_JOBS',
  heavy: 'MAX_HEAVY_JOBS',
  imports: 'MAX_IMPORTS',
} as const satisfies Record<string, SettingName>;
export type Lane = keyof typeof LANE_CAPS;

/** Downloads have their own, so that one slow host holds up nobody's export. */
export const JOB_LANES = ['heavy', 'imports'] as const satisfies Lane[];
export type JobLane = (typeof JOB_LANES)[number];

/** A job without a lane is light: it starts at once, in a small function. */
export const LANE_OF_JOB = {
  account_deletion: null,
  account_export: 'heavy',
  automation_run: null,
  folder_deletion: null,
  free_space: 'heavy',
  link_import: 'imports',
  model_chat: null,
  speaker_relabelling: 'heavy',
  webhook_delivery: null,
  workspace_deletion: null,
  zip_export: 'heavy',
} as const satisfies Record<ServiceType, JobLane | null>;

export type LightJobType = {
  [Type in ServiceType]: (typeof LANE_OF_JOB)[Type] extends null ? Type : never;
}[ServiceType];
export type HeavyJobType = Exclude<ServiceType, LightJobType>;
