import { Logger } from '@aws-lambda-powertools/logger';
import type { SettingName } from '#core/deployment/settings.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** As the SDK spells them in `AWS_ENDPOINT_URL_…`. */
type Service =
  | 'APIGATEWAYMANAGEMENTAPI'
  | 'BEDROCK_RUNTIME'
  | 'COGNITO_IDENTITY_PROVIDER'
  | 'DYNAMODB'
  | 'S3'
  | 'SESV2'
  | 'SFN'
  | 'SSM'
  | 'TRANSCRIBE'
  | 'TRANSLATE';

interface ClientConfig {
  region: string;
  endpoint: string | undefined;
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken: string | undefined };
}

/**
 * Everything that a function knows of the world outside. Several functions can share a process,
 * each with its own Runtime, so nothing else reads the environment or keeps a client.
 */
export class Runtime {
  readonly log: Logger;

  constructor(private readonly environment: Environment) {
    this.log = new Logger({
      serviceName: environment.AWS_LAMBDA_FUNCTION_NAME ?? 'cuewright',
      logLevel: environment.POWERTOOLS_LOG_LEVEL === 'WARN' ? 'WARN' : 'INFO',
    });
  }

  /** A setting that may be given as empty, which switches it off. */
  optionalSetting(name: SettingName): string | undefined {
    return this.setting(name) || undefined;
  }

  setting(name: SettingName): string {
    return this.variable(name);
  }

  /** Credentials are always explicit, so that the SDK never goes looking for any. */
  clientConfig(service: Service): ClientConfig {
    const { environment } = this;
    return {
      region: this.variable('AWS_REGION'),
      endpoint: environment[`AWS_ENDPOINT_URL_${service}`] ?? environment.AWS_ENDPOINT_URL,
      credentials: {
        accessKeyId: this.variable('AWS_ACCESS_KEY_ID'),
        secretAccessKey: this.variable('AWS_SECRET_ACCESS_KEY'),
        sessionToken: environment.AWS_SESSION_TOKEN,
      },
    };
  }

  /** Where browsers reach S3, if that isn't where functions do. */
  get publicS3Endpoint(): string | undefined {
    return this.environment.PUBLIC_ENDPOINT_URL_S3;
  }

  private variable(name: string): string {
    const value = this.environment[name];
    if (value === undefined) throw new Error(`This function was not given ${name}`);
    return value;
  }
}

/** Makes something such as a client on first use, and keeps it for as long as the function lives. */
export function perRuntime<Value>(make: (runtime: Runtime) => Value): (runtime: Runtime) => Value {
  const made = new WeakMap<Runtime, Value>();
  return (runtime) => {
    const value = made.get(runtime) ?? make(runtime);
    made.set(runtime, value);
    return value;
  };
}
