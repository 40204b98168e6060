import { ArnFormat, Stack } from 'aws-cdk-lib';
import type { WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import type { Construct } from 'constructs';
import type { Need } from '#core/api/endpoint.ts';
import { LANE_PARTITIONS } from '#core/deployment/lanes.ts';
import { SEARCH_FOLDER } from '#core/deployment/storage.ts';
import type { DataStack } from '../data-stack.ts';
import {
  configDefaults,
  type DeploySettings,
  privacySetting,
  secretsPrefix,
  siteAddressParameter,
} from '../settings.ts';
import type { CuewrightStackProps } from '../stack-props.ts';
import { AppFunction, type FunctionSpec } from './app-function.ts';
import {
  grantBucket,
  grantLanguageModel,
  grantMail,
  grantParameters,
  grantPartitions,
  grantTable,
} from './grants.ts';

export type Machine = 'pipeline' | 'jobs';

/** A machine's own steps start its next run, so its name is fixed: a reference would be a cycle. */
export function machineName({ stage }: DeploySettings, machine: Machine): string {
  return `cuewright-${stage}-${machine}`;
}

const MANAGE_ACCOUNTS = [
  'cognito-idp:AdminDeleteUser',
  'cognito-idp:AdminDisableUser',
  'cognito-idp:AdminEnableUser',
  'cognito-idp:AdminSetUserMFAPreference',
  'cognito-idp:AdminSetUserPassword',
  'cognito-idp:AdminUserGlobalSignOut',
];

interface FunctionsProps extends CuewrightStackProps {
  data: DataStack;
  sockets: WebSocketStage;
}

/** Makes the app's functions, each with the grants and settings for what it needs and no more. */
export class Functions {
  constructor(private readonly props: FunctionsProps) {}

  create(
    scope: Construct,
    id: string,
    spec: FunctionSpec & { needs: Iterable<Need> },
  ): AppFunction {
    const needs = new Set(spec.needs);
    const isStep = !['request', 'waiting'].includes(spec.size ?? 'request');
    const startsExecutions = isStep && (needs.has('pipeline:start') || needs.has('jobs:start'));
    const created = new AppFunction(scope, id, this.props.builds, { ...spec, startsExecutions });
    for (const need of needs) this.grant(created, need);
    return created;
  }

  private grant(grantee: AppFunction, need: Need): void {
    const { data, sockets, settings } = this.props;
    const { tables, media, signIn } = data;
    switch (need) {
      case 'users':
        return grantTable(grantee, 'USERS_TABLE', tables.users, 'write');
      case 'site:read':
        grantee.addSettings(privacySetting(settings));
        return grantTable(grantee, 'SITE_TABLE', tables.site, 'read');
      case 'site:write':
        grantee.addSettings(configDefaults(settings));
        return grantTable(grantee, 'SITE_TABLE', tables.site, 'write');
      case 'sockets':
        return grantTable(grantee, 'SOCKETS_TABLE', tables.sockets, 'write');
      case 'push':
        grantee.addSettings({ SOCKET_ENDPOINT: sockets.callbackUrl });
        sockets.grantManagementApiAccess(grantee);
        return this.grant(grantee, 'sockets');
      case 'media:read':
        return grantBucket(grantee, media, 'read');
      case 'media:write':
        return grantBucket(grantee, media, 'write');
      case 'media:delete':
        return grantBucket(grantee, media, 'delete');
      case 'translate':
        return grantee.allow(['translate:ListLanguages', 'translate:TranslateText'], '*');
      case 'language-model':
        grantLanguageModel(grantee, settings);
        this.grant(grantee, 'site:read');
        return this.grant(grantee, 'secrets');
      case 'outbound':
        return grantee.addSettings({ ALLOWED_PRIVATE_HOSTS: settings.allowedPrivateHosts });
      case 'mail':
        return grantMail(grantee, settings);
      case 'search:write':
        return grantee.allow(['s3:PutObject'], media.arnForObjects(`*/${SEARCH_FOLDER}/*`));
      case 'accounts':
        grantee.addSettings({ USER_POOL_ID: signIn.pool.userPoolId });
        return grantee.allow(MANAGE_ACCOUNTS, signIn.pool.userPoolArn);
      case 'secrets':
        grantee.addSettings({ SECRETS_PREFIX: secretsPrefix(settings), STRIPE_API_URL: '' });
        return grantParameters(grantee, `${secretsPrefix(settings)}*`);
      case 'site-address':
        grantee.addSettings({ SITE_ADDRESS_PARAMETER: siteAddressParameter(settings) });
        return grantParameters(grantee, siteAddressParameter(settings));
      case 'pipeline:start':
        grantee.addSettings({
          PIPELINE_ARN: this.arn(grantee, 'stateMachine', 'pipeline'),
          MAX_RUNNING_JOBS: String(settings.maxRunningJobs),
        });
        return grantee.allow(
          ['states:StartExecution'],
          this.arn(grantee, 'stateMachine', 'pipeline'),
        );
      case 'pipeline:stop':
        grantee.addSettings({ PIPELINE_ARN: this.arn(grantee, 'stateMachine', 'pipeline') });
        return grantee.allow(
          ['states:StopExecution', 'states:DescribeExecution'],
          `${this.arn(grantee, 'execution', 'pipeline')}:*`,
        );
      case 'transcribe:list':
        return grantee.allow(['transcribe:ListTranscriptionJobs'], '*');
      case 'jobs:start':
        grantee.addSettings({
          JOBS_ARN: this.arn(grantee, 'stateMachine', 'jobs'),
          MAX_HEAVY_JOBS: String(settings.maxHeavyJobs),
          MAX_IMPORTS: String(settings.maxImports),
          MAX_RENDERS: String(settings.maxRenders),
          MAX_AUTOMATIONS: String(settings.maxAutomations),
          MAX_ERRANDS: String(settings.maxErrands),
        });
        this.grant(grantee, 'site:read');
        grantPartitions(grantee, tables.site, LANE_PARTITIONS);
        grantee.allow(['states:StartExecution'], this.arn(grantee, 'stateMachine', 'jobs'));
        return grantee.allow(
          ['states:DescribeExecution'],
          `${this.arn(grantee, 'execution', 'jobs')}:*`,
        );
    }
  }

  private arn(scope: Construct, resource: 'stateMachine' | 'execution', machine: Machine): string {
    return Stack.of(scope).formatArn({
      service: 'states',
      resource,
      resourceName: machineName(this.props.settings, machine),
      arnFormat: ArnFormat.COLON_RESOURCE_NAME,
    });
  }
}
