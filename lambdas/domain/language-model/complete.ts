import { ApiError } from '#core/api/errors.ts';
import { answerTokens } from '#core/language-model/budget.ts';
import { type Completion, ModelRefused, type Turn } from '#core/language-model/model.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { bedrock } from '../../services/language-model/bedrock.ts';
import { openAiCompatible } from '../../services/language-model/openai-compatible.ts';
import { type Call, explain } from '../../services/language-model/service.ts';
import { countWithinHour } from '../../store/rate-limits.ts';
import { contextTokens, type ModelSettings, requireModel } from './settings.ts';

/** The operator pays for every call, whatever the user's plan. */
const CALLS_AN_HOUR = 300;
/** Of the four minutes that a job's function has. */
const ANSWER_WITHIN_MS = 200_000;

/** Some models think aloud before they answer. */
const THOUGHTS = /^\s*<(think|thinking)>.*?(<\/\1>|$)/s;

const ONLY_THOUGHT =
  'The language model spent all of its allowance on thinking, and gave no answer. It needs a larger context, or its reasoning turned off.';

/** One call to the site's model, with its thoughts left out. */
async function callModel(runtime: Runtime, call: Call): Promise<Completion> {
  const service = call.url ? openAiCompatible : bedrock;
  const completion = await service(runtime, call).catch((error: unknown) => {
    runtime.log.warn('The language model did not answer', { error });
    if (!call.signal.aborted) throw explain(error);
    throw new ModelRefused('The language model took too long. A smaller context would be quicker.');
  });
  return { ...completion, text: completion.text.replace(THOUGHTS, '').trim() };
}

async function answerWithoutReasoning(runtime: Runtime, call: Call): Promise<Completion> {
  const completion = await callModel(runtime, { ...call, withoutReasoning: true }).catch(
    ignoring('ModelRefused'),
  );
  if (!completion?.text) throw new ModelRefused(ONLY_THOUGHT);
  return completion;
}

/** An answer from the site's model, on a user's behalf. */
export async function complete(
  runtime: Runtime,
  userId: string,
  turns: Turn[],
): Promise<Completion> {
  const settings = await requireModel(runtime);
  if (!(await countWithinHour(runtime, `language-model ${userId}`, CALLS_AN_HOUR))) {
    throw new ApiError('BUSY', `You have used this hour's ${CALLS_AN_HOUR} calls to the model.`);
  }

  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const call = { ...settings, turns, maxTokens: answerTokens(contextTokens(settings)), signal };
  const completion = await callModel(runtime, call);
  if (completion.text !== '') return completion;
  if (completion.isCut) return answerWithoutReasoning(runtime, call);
  throw new ModelRefused('The language model gave an empty answer.');
}

/** It has to fit one request. */
const TRY_FOR_MS = 20_000;

/** The cheapest call there is, to see that a model answers. */
export async function tryModel(runtime: Runtime, settings: ModelSettings): Promise<void> {
  const turns: Turn[] = [{ role: 'user', text: 'Say OK.' }];
  await callModel(runtime, {
    ...settings,
    turns,
    maxTokens: 16,
    signal: AbortSignal.timeout(TRY_FOR_MS),
  });
}
