import { ListTranscriptionJobsCommand } from '@aws-sdk/client-transcribe';
import type { Check } from '#core/records/admin.ts';
import { tryModel } from '#lambdas/domain/language-model/complete.ts';
import { modelSettings } from '#lambdas/domain/language-model/settings.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { isNamed } from '#lambdas/runtime/errors.ts';
import { readSecret, siteAddress } from '#lambdas/runtime/parameters.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { stripeIfSetUp } from '#lambdas/services/stripe.ts';
import { transcribe } from '#lambdas/services/transcribe.ts';
import { targetsFor } from '#lambdas/services/translate.ts';
import { getAppConfig } from '#lambdas/store/app-config.ts';
import { getModelStatus } from '#lambdas/store/installation.ts';

type Finding = Omit<Check, 'name'>;

const ok = (detail: string): Finding => ({ state: 'ok', detail });
const off = (detail: string): Finding => ({ state: 'off', detail });
const broken = (detail: string): Finding => ({ state: 'broken', detail });

/** The checks run side by side, within one request. */
const ANSWER_WITHIN_MS = 20_000;

/** An account on AWS's Free plan deploys well, and is refused only when it calls Transcribe. */
async function amazonTranscribe(runtime: Runtime): Promise<Finding> {
  const abortSignal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  try {
    await transcribe(runtime).send(new ListTranscriptionJobsCommand({ MaxResults: 1 }), {
      abortSignal,
    });
    return ok('Amazon Transcribe answers.');
  } catch (error) {
    if (!isNamed(error, 'SubscriptionRequiredException')) throw error;
    return broken("Amazon Transcribe needs the account to be on AWS's Paid plan.");
  }
}

async function recogniser(runtime: Runtime): Promise<Finding> {
  if (runtime.setting('SPEECH_ENGINE') === 'amazon') return amazonTranscribe(runtime);
  const name = runtime.setting('WHISPER_MODEL');
  const model = await getModelStatus(runtime, name);
  if (model?.state === 'failed') return broken(model.message ?? "The model can't be had.");
  if (model?.state !== 'ready') return off(`The speech model (${name}) isn't ready yet.`);
  return model.message ? broken(model.message) : ok(`Speech model: ${name}`);
}

async function payments(runtime: Runtime): Promise<Finding> {
  const stripe = await stripeIfSetUp(runtime);
  if (!stripe) return off('No Stripe key is stored, so users ask for plans and you grant them.');
  if (!(await readSecret(runtime, 'stripe-webhook-secret'))) {
    return broken("The webhook's signing secret is missing, so renewals won't arrive.");
  }
  await stripe.prices.list({ limit: 1 });
  return ok(
    `Stripe takes the key. Its webhook is ${await siteAddress(runtime)}/api/stripe/webhook`,
  );
}

async function translation(runtime: Runtime): Promise<Finding> {
  const { length } = await targetsFor(runtime, 'en');
  return length > 0
    ? ok(`Amazon Translate offers ${length} languages.`)
    : off("Amazon Translate isn't available, so finished transcripts can't be translated.");
}

async function monthlyCap(runtime: Runtime): Promise<Finding> {
  const hours = (await getAppConfig(runtime)).monthly_audio_hours;
  return hours === null ? off('The hours of audio a month have no cap.') : ok(`${hours} hours`);
}

async function languageModel(runtime: Runtime): Promise<Finding> {
  const settings = await modelSettings(runtime);
  if (!settings) return off('None is set, so automations and chats can ask no model.');
  await tryModel(runtime, settings);
  return ok(`${settings.model} answers.`);
}

async function operator(runtime: Runtime): Promise<Finding> {
  const { operator_name: name } = await getAppConfig(runtime);
  return name ? ok(name) : off("The legal pages don't say who runs the site. See Settings.");
}

const CHECKS: Record<string, (runtime: Runtime) => Promise<Finding>> = {
  'Site address': async (runtime) => ok(await siteAddress(runtime)),
  Recogniser: recogniser,
  Payments: payments,
  Translation: translation,
  'Language model': languageModel,
  Operator: operator,
  'Monthly cap': monthlyCap,
};

export const runChecks: Handler<'runChecks'> = async ({ runtime }) => {
  const checks = Object.entries(CHECKS).map(async ([name, check]) => ({
    name,
    ...(await check(runtime).catch((error: unknown) => broken((error as Error).message))),
  }));
  return { checks: await Promise.all(checks) };
};
