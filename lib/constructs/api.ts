import {
  HttpApi,
  HttpIntegration,
  HttpIntegrationType,
  PayloadFormatVersion,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { contract } from '#core/api/contract.ts';
import { type Endpoint, type Need, stopsForMaintenance } from '#core/api/endpoint.ts';
import type { Settings } from '#core/deployment/settings.ts';
import type { DeploySettings } from '../settings.ts';
import type { Functions } from './functions.ts';
import type { SignIn } from './sign-in.ts';

export interface ApiProps {
  functions: Functions;
  signIn: SignIn;
  settings: DeploySettings;
}

/** With what the wrapper itself reads: the caller's profile, and the site's state. */
function needsOf(endpoint: Endpoint): Need[] {
  const needs = [...endpoint.needs];
  if (endpoint.access !== 'public') needs.push('users');
  if (stopsForMaintenance(endpoint) || endpoint.onlyIfPublic) needs.push('site:read');
  return needs;
}

/** What it takes to verify a caller's token. */
export function callerSettings({ pool, client }: SignIn): Settings {
  return { TOKEN_ISSUER: pool.userPoolProviderUrl, USER_POOL_CLIENT_ID: client.userPoolClientId };
}

/** The HTTP API, made from the contract. Handlers verify callers, so it has no authorizer. */
export class Api extends Construct {
  readonly httpApi: HttpApi;
  private readonly integrations = new Map<string, HttpIntegration>();

  constructor(scope: Construct, id: string, { functions, signIn, settings }: ApiProps) {
    super(scope, id);
    this.httpApi = new HttpApi(this, 'Http', { createDefaultStage: false });
    this.httpApi.addStage('Stage', {
      stageName: '$default',
      autoDeploy: true,
      throttle: { rateLimit: 200, burstLimit: 400 },
    });

    const apiSettings: Settings = {
      ...callerSettings(signIn),
      SPEECH_ENGINE: settings.speechEngine,
      WHISPER_MODEL: settings.whisperModel,
    };
    const endpoints = Object.values<Endpoint>(contract);
    for (const name of new Set(endpoints.map(({ lambda }) => lambda))) {
      const served = endpoints.filter(({ lambda }) => lambda === name);
      const handler = functions.create(this, name, {
        entry: `api/${name}/index`,
        settings: apiSettings,
        needs: served.flatMap(needsOf),
      });
      this.integrate(name, handler);
    }
  }

  /** What a route names, in order to reach one of the contract's Lambdas. */
  targetOf(lambda: string): string {
    const integration = this.integrations.get(lambda);
    if (!integration) throw new Error(`The API has no function ${lambda}`);
    return `integrations/${integration.integrationId}`;
  }

  private integrate(name: string, handler: IFunction): void {
    const integration = new HttpIntegration(this, `${name}Integration`, {
      httpApi: this.httpApi,
      integrationType: HttpIntegrationType.AWS_PROXY,
      integrationUri: handler.functionArn,
      payloadFormatVersion: PayloadFormatVersion.VERSION_2_0,
    });
    this.integrations.set(name, integration);
    // One permission for the whole API, and not one for each route.
    handler.addPermission('ByTheApi', {
      principal: new ServicePrincipal('apigateway.amazonaws.com'),
      sourceArn: this.httpApi.arnForExecuteApi(),
    });
  }
}
