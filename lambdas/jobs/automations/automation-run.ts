import { isPreview } from '#lambdas/domain/automations/runs.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import {
  changeRun,
  fileOf,
  type StoredRun,
  type StoredStep,
} from '#lambdas/store/automation-runs.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';
import { asFailure, StepFailed } from './failure.ts';
import { advanced, begun, secondsUntilRetry, setBack } from './step-states.ts';
import { performStep } from './steps/perform-step.ts';

const OUR_FAULT = { message: 'Something went wrong on our side. Try again.' };

function currentStep({ steps }: StoredRun): StoredStep | undefined {
  return steps.find(({ status }) => status !== 'succeeded');
}

/** Changes the first step that isn't done. Gives no run if it is gone, or is now another job's. */
async function changeStep(
  runtime: Runtime,
  job: Job<'automation_run'>,
  change: (state: StoredStep) => StoredStep | undefined,
): Promise<StoredRun | undefined> {
  const run = await changeRun(runtime, job.input, (current) => {
    const state = currentStep(current);
    if (current.job_id !== job.id || !state || state.status === 'failed') return undefined;
    const next = change(state);
    return next && { ...current, steps: current.steps.with(current.steps.indexOf(state), next) };
  });
  return run?.job_id === job.id ? run : undefined;
}

function outcomeOf(run: StoredRun | undefined, waitSeconds?: number): Outcome {
  const state = run && currentStep(run);
  if (!state) return succeeded();
  if (state.status !== 'failed') return { update: {}, waitSeconds };
  return failedWith('STEP_FAILED', state.errors.at(-1)?.message ?? '');
}

/** Each step of the job is one try at one step of the automation. */
export const automationRun: JobKind<'automation_run'> = {
  async step(runtime, job) {
    const run = await changeStep(runtime, job, (state) => begun(state, new Date()));
    const state = run && currentStep(run);
    if (state?.status !== 'running' || !run) return outcomeOf(run);
    const record = await getRecord(runtime, fileOf(run));
    if (!exists(record)) return succeeded();

    const earlier = run.steps.slice(0, run.steps.indexOf(state));
    const occasion = state.repeats ? `${state.step.id}_${state.repeats}` : state.step.id;
    const call = { runtime, job, run, record, earlier, occasion, isPreview: isPreview(run) };
    const result = await performStep(call, state.step).catch(asFailure);

    const now = new Date();
    const hasFailed = result instanceof StepFailed;
    const waitSeconds = hasFailed && !call.isPreview ? secondsUntilRetry(state, result) : undefined;
    const next = hasFailed
      ? setBack(state, { message: result.message, waitSeconds }, now)
      : advanced(state, result, now);
    const after = await changeStep(runtime, job, ({ step }) =>
      step.id === state.step.id ? next : undefined,
    );
    return outcomeOf(after, 'activity' in result ? result.waitSeconds : waitSeconds);
  },

  async giveUp(runtime, job) {
    await changeStep(runtime, job, (state) => setBack(state, OUR_FAULT, new Date()));
  },
};
