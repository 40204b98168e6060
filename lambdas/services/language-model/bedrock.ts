import {
  BedrockRuntimeClient,
  BedrockRuntimeServiceException,
  ConverseCommand,
} from '@aws-sdk/client-bedrock-runtime';
import { perRuntime } from '../../runtime/runtime.ts';
import { type Service, ServiceError } from './service.ts';

const client = perRuntime(
  // The job does the retrying, where it can be seen.
  (runtime) =>
    new BedrockRuntimeClient({ ...runtime.clientConfig('BEDROCK_RUNTIME'), maxAttempts: 1 }),
);

export const bedrock: Service = async (runtime, { model, turns, maxTokens, signal }) => {
  const command = new ConverseCommand({
    modelId: model,
    messages: turns.map(({ role, text }) => ({ role, content: [{ text }] })),
    inferenceConfig: { maxTokens },
  });
  try {
    const { output, stopReason } = await client(runtime).send(command, { abortSignal: signal });
    return {
      text: (output?.message?.content ?? []).map((block) => block.text ?? '').join(''),
      isCut: stopReason === 'max_tokens' || stopReason === 'model_context_window_exceeded',
    };
  } catch (error) {
    if (!(error instanceof BedrockRuntimeServiceException)) throw error;
    throw new ServiceError(error.$metadata.httpStatusCode ?? 500, error.message);
  }
};
