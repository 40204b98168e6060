// Where the services are, and how a function is told.
import type { Environment } from './lambda/functions.ts';
import { COGNITO_PATH, REGION } from './templates/names.ts';

/** By the name that the SDK gives each service in `AWS_ENDPOINT_URL_…`. */
export const SERVICE_PATHS = {
  APIGATEWAYMANAGEMENTAPI: '/_connections',
  COGNITO_IDENTITY_PROVIDER: COGNITO_PATH,
  DYNAMODB: '/_dynamodb',
  S3: '/_s3',
  SESV2: '/_ses',
  SFN: '/_states',
  SSM: '/_ssm',
} as const;

export const SOCKET_PATH = '/_socket';

export interface Platform {
  /** On loopback, for functions only. */
  privateOrigin: string;
  publicOrigin: string;
  secretOf: (accessKeyId: string) => string;
  overrides: Environment;
}

/** What Lambda would give a function. Each has an access key of its own, which is its name. */
export function platformEnvironment(platform: Platform, functionName: string): Environment {
  const { privateOrigin, publicOrigin, secretOf, overrides } = platform;
  const endpoints = Object.entries(SERVICE_PATHS).map(
    ([service, path]) => [`AWS_ENDPOINT_URL_${service}`, privateOrigin + path] as const,
  );
  const chosen = Object.entries(overrides).filter(([name]) => name.startsWith('AWS_ENDPOINT_URL_'));
  return {
    AWS_LAMBDA_FUNCTION_NAME: functionName,
    AWS_REGION: REGION,
    AWS_ACCESS_KEY_ID: functionName,
    AWS_SECRET_ACCESS_KEY: secretOf(functionName),
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    // A service that doesn't run here is refused here, and never looked for on AWS.
    AWS_ENDPOINT_URL: privateOrigin,
    ...Object.fromEntries([...endpoints, ...chosen]),
    PUBLIC_ENDPOINT_URL_S3: publicOrigin + SERVICE_PATHS.S3,
    POWERTOOLS_LOG_LEVEL: 'WARN',
  };
}
