import { type FunctionUrl, FunctionUrlAuthType, InvokeMode } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { TO_END_AN_ATTEMPT } from '#core/api/endpoint.ts';
import { AUDIO_API_ON_AWS } from '#core/audio-api/limits.ts';
import { type ApiProps, callerSettings } from './api.ts';

/** OpenAI's audio API: one function, which streams its answers from an address of its own. */
export class AudioApi extends Construct {
  readonly url: FunctionUrl;

  constructor(scope: Construct, id: string, { functions, signIn, settings }: ApiProps) {
    super(scope, id);
    const handler = functions.create(this, 'Function', {
      entry: 'audio-api/index',
      size: 'waiting',
      settings: {
        ...callerSettings(signIn),
        ...AUDIO_API_ON_AWS,
        AUDIO_API_CALLS: String(settings.audioApiCalls),
      },
      needs: ['users', ...TO_END_AN_ATTEMPT, 'media:write'],
    });
    this.url = handler.addFunctionUrl({
      // The function checks the caller's key. CloudFront's signature would take that header's place.
      authType: FunctionUrlAuthType.NONE,
      invokeMode: InvokeMode.RESPONSE_STREAM,
    });
  }
}
