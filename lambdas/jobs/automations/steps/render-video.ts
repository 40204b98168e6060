import { createHash } from 'node:crypto';
import type { VideoChoice } from '#core/automations/steps.ts';
import { Cut } from '#core/clips/clip.ts';
import { isSoft, type Render } from '#core/records/render.ts';
import { orderRender } from '#lambdas/domain/video/order-render.ts';
import { getRender } from '#lambdas/domain/video/renders.ts';
import { getJob } from '#lambdas/store/jobs.ts';
import { StepFailed } from '../failure.ts';
import type { StepCall } from './step-call.ts';

function cutOf({ kind, aspect, fit, look, few_words, drops_pauses }: VideoChoice): Cut {
  const dropsPauses = drops_pauses && !isSoft(kind);
  return Cut.parse({ framing: { aspect, fit }, look, fewWords: few_words, dropsPauses });
}

/** The step's render as it now stands, which is started at the first call. */
export async function renderFor(call: StepCall, video: VideoChoice): Promise<Render> {
  const { runtime, record, job, occasion } = call;
  // A run that is tried again has a new job, and so a new render.
  const id = createHash('sha256').update(`${job.id} ${occasion}`).digest('hex').slice(0, 32);
  const hasBegun = (await getJob(runtime, { user_id: job.user_id, id })) !== undefined;
  const render = hasBegun
    ? await getRender(runtime, record, id)
    : await orderRender(runtime, record, { id, kind: video.kind, cut: cutOf(video) });

  if (!render) throw new StepFailed('The render was cancelled.');
  if (render.status === 'failed') throw new StepFailed(render.error_message ?? '');
  return render;
}
