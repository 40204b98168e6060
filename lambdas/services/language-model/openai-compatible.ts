// The address is the operator's or an admin's, often on this machine, so it doesn't pass the guard.
import { z } from 'zod';
import { readSecret } from '../../runtime/parameters.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { type Call, type Service, ServiceError } from './service.ts';

const Choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
});
const ChatCompletion = z.object({ choices: z.tuple([Choice], Choice) });

const LOGGED_CHARACTERS = 500;

/** The first is understood by OpenAI and Ollama, and the second by llama.cpp and vLLM. */
const NO_REASONING = { reasoning_effort: 'none', chat_template_kwargs: { enable_thinking: false } };

/** Takes the address as people copy it: with or without a last slash, or the whole route. */
function routeAt(address: string): URL {
  const url = new URL(address);
  const base = url.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  url.pathname = `${base || '/v1'}/chat/completions`;
  return url;
}

async function post(
  runtime: Runtime,
  { model, url, key: ownKey, turns, signal }: Call,
  options: object,
): Promise<{ status: number; body: string }> {
  const key = ownKey ?? (await readSecret(runtime, 'language-model-key'));
  const messages = turns.map(({ role, text }) => ({ role, content: text }));
  const response = await fetch(routeAt(url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
    body: JSON.stringify({ model, messages, ...options }),
    signal,
  });
  return { status: response.status, body: await response.text() };
}

function completionIn(body: string): z.infer<typeof ChatCompletion> | undefined {
  try {
    return ChatCompletion.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

export const openAiCompatible: Service = async (runtime, call) => {
  const { maxTokens, withoutReasoning } = call;
  let limit: object = { max_tokens: maxTokens };
  let reasoning: object = withoutReasoning ? NO_REASONING : {};
  let answer = await post(runtime, call, { ...limit, ...reasoning });

  // OpenAI refuses what it doesn't know, and some of its models know only the limit's new name.
  if (answer.status === 400 && answer.body.includes('chat_template_kwargs')) {
    reasoning = { reasoning_effort: NO_REASONING.reasoning_effort };
    answer = await post(runtime, call, { ...limit, ...reasoning });
  }
  if (answer.status === 400 && answer.body.includes('max_completion_tokens')) {
    limit = { max_completion_tokens: maxTokens };
    answer = await post(runtime, call, { ...limit, ...reasoning });
  }
  const choice = completionIn(answer.body)?.choices[0];
  if (!choice) throw new ServiceError(answer.status, answer.body.slice(0, LOGGED_CHARACTERS));
  return { text: choice.message.content ?? '', isCut: choice.finish_reason === 'length' };
};
