// Puts the services together into what the synthesized stacks describe.
import type { SiteConfig } from '#core/api/site-config.ts';
import { AwsError, printFault } from './aws/errors.ts';
import type { Handler } from './aws/http.ts';
import { sendJsonError } from './aws/json-service.ts';
import { SNAPSHOT_PATH, snapshots } from './backup/snapshots.ts';
import { distribution } from './cloudfront/distribution.ts';
import { openDataFolder } from './data-folder.ts';
import { writeDurably } from './disk/durable.ts';
import { httpApi } from './gateway/http-api.ts';
import { SocketApi } from './gateway/socket-api.ts';
import { functionUrl } from './lambda/function-url.ts';
import { type Environment, type LocalFunction, readFunctions } from './lambda/functions.ts';
import { hostFunctions } from './lambda/host.ts';
import { Listener } from './listener.ts';
import type { RuntimeOptions } from './options.ts';
import { type Platform, platformEnvironment, SERVICE_PATHS, SOCKET_PATH } from './platform.ts';
import { readSchedule } from './schedules/expressions.ts';
import { readRules, runOnSchedule } from './schedules/scheduler.ts';
import { emailService } from './ses/service.ts';
import { parameterStore } from './ssm/service.ts';
import {
  mailerOf,
  startCognito,
  startDynamoDb,
  startS3,
  startStepFunctions,
} from './stateful-services.ts';
import { Deployment } from './templates/deployment.ts';

export interface LocalRuntime {
  origin: string;
  /** Work in progress is interrupted, and goes on at the next start. */
  stop: () => Promise<void>;
}

type OnStop = (step: () => unknown) => void;

const noSuchService: Handler = (_request, response) => {
  const message = "This AWS service isn't available on one machine.";
  sendJsonError(response, new AwsError('ServiceNotAvailable', message));
  return Promise.resolve();
};

function localSiteConfig({ smtp }: RuntimeOptions, origin: string): Partial<SiteConfig> {
  return {
    userPoolEndpoint: origin + SERVICE_PATHS.COGNITO_IDENTITY_PROVIDER,
    socketUrl: origin.replace(/^http/, 'ws') + SOCKET_PATH,
    mailNotice: smtp
      ? undefined
      : 'This server sends no e-mail. The message is printed in the terminal that runs Cuewright.',
  };
}

/** Every function's settings at once, with which a script or the AWS CLI reaches the services. */
function operatorEnvironment(functions: LocalFunction[], platform: Platform): Environment {
  const variables = functions.flatMap(({ environment }) => Object.entries(environment));
  return { ...Object.fromEntries(variables), ...platformEnvironment(platform, 'Operator') };
}

async function start(options: RuntimeOptions, onStop: OnStop): Promise<string> {
  const { built, overrides, strictness, print } = options;
  const data = await openDataFolder(options.dataFolder);
  onStop(data.release);

  const site = await Listener.open(options.host, options.port);
  onStop(() => site.close());
  const services = await Listener.open('127.0.0.1', 0);
  onStop(() => services.close());
  const origin = options.publicOrigin ?? site.origin;

  const deployment = await Deployment.load(built.templates, site.origin);
  const { secretOf } = data;
  const platform = { privateOrigin: services.origin, publicOrigin: origin, secretOf, overrides };
  const functions = readFunctions(deployment, {
    bundles: built.bundles,
    overrides,
    platform: (name) => platformEnvironment(platform, name),
  });
  const host = hostFunctions(
    functions,
    { script: built.worker, scratch: data.scratch },
    strictness.maxLambdas,
  );
  const { invoke } = host;

  const context = { options, deployment, data, invoke };
  const s3 = await startS3(context);
  onStop(s3.close);
  const dynamoDb = await startDynamoDb(context);
  onStop(dynamoDb.close);
  const cognito = await startCognito(context);
  onStop(host.close);
  const stepFunctions = await startStepFunctions(context);
  onStop(stepFunctions.close);
  const sockets = new SocketApi(deployment, invoke, secretOf);
  onStop(() => sockets.close());

  const forBrowsers = {
    [SERVICE_PATHS.S3]: s3.handle,
    [SERVICE_PATHS.COGNITO_IDENTITY_PROVIDER]: cognito.handle,
  };
  services.serve({
    mounts: {
      ...forBrowsers,
      [SERVICE_PATHS.APIGATEWAYMANAGEMENTAPI]: sockets.handleManagement,
      [SERVICE_PATHS.DYNAMODB]: dynamoDb.handle,
      [SERVICE_PATHS.SESV2]: emailService(mailerOf(context), secretOf),
      [SERVICE_PATHS.SFN]: stepFunctions.handle,
      [SERVICE_PATHS.SSM]: parameterStore(deployment, platform),
      [SNAPSHOT_PATH]: snapshots(data, {
        s3,
        dynamodb: dynamoDb,
        cognito,
        'step-functions': stepFunctions,
      }),
    },
    otherwise: noSuchService,
    delayMs: strictness.callDelayMs,
  });
  const environment = operatorEnvironment(functions, platform);
  await writeDurably(data.pathOf('environment.json'), JSON.stringify(environment, null, 2));
  site.serve({
    mounts: forBrowsers,
    otherwise: await distribution({
      deployment,
      webFolder: built.web,
      origin,
      config: localSiteConfig(options, origin),
      overrides,
      api: httpApi(deployment, invoke),
      audioApi: functionUrl({ deployment, functions, host, scratch: data.scratch }),
    }),
    upgrade: (...handshake) => sockets.upgrade(...handshake),
  });

  stepFunctions.resume();
  const hourly = readSchedule('rate(1 hour)');
  onStop(
    runOnSchedule([
      ...readRules(deployment, invoke),
      { nextRun: hourly, run: s3.applyLifecycle },
      { nextRun: hourly, run: dynamoDb.expireItems },
    ]),
  );

  host.warmUp().catch(printFault);
  const stopping = new AbortController();
  onStop(() => stopping.abort());
  invoke(deployment.output('WarmUpFunction'), {}, stopping.signal).catch((error: unknown) => {
    if (!stopping.signal.aborted) print((error as Error).message);
  });
  return origin;
}

export async function startRuntime(options: RuntimeOptions): Promise<LocalRuntime> {
  const steps: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const step of steps.splice(0).reverse()) await step();
  }

  try {
    return { origin: await start(options, (step) => steps.push(step)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
