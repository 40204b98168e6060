import type { SettingName } from './settings.ts';

/** All long work waits in a lane. Each has a setting for how much of it runs at once. */
export const LANE_CAPS = {
  speech: 'MAX_RUNNING_JOBS',
  heavy: 'MAX_HEAVY_JOBS',
  /** Apart from heavy work, so that one slow host holds up nobody's export. */
  imports: 'MAX_IMPORTS',
  renders: 'MAX_RENDERS',
  automations: 'MAX_AUTOMATIONS',
  errands: 'MAX_ERRANDS',
} as const satisfies Record<string, SettingName>;
export type Lane = keyof typeof LANE_CAPS;

/** The function in `lambdas/jobs/` that takes the steps of each lane's jobs. */
export const RUNNER_OF_LANE = {
  heavy: 'run-heavy',
  imports: 'run-heavy',
  renders: 'run-renders',
  automations: 'run-automations',
  errands: 'run',
} as const satisfies Partial<Record<Lane, string>>;
export type JobLane = keyof typeof RUNNER_OF_LANE;
export type Runner = (typeof RUNNER_OF_LANE)[JobLane];

export const JOB_LANES = Object.keys(RUNNER_OF_LANE) as JobLane[];

/** The partitions of the site's table in which the lanes are kept all start with this. */
export const LANE_PARTITIONS = 'queue#';
