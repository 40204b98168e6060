// The services that keep something in the data folder, each set up as the templates declare it.
import { z } from 'zod';
import { type Cognito, createCognito } from './cognito/service.ts';
import type { DataFolder } from './data-folder.ts';
import { type DynamoDb, openDynamoDb } from './dynamodb/service.ts';
import type { Invoke } from './lambda/host.ts';
import { removeMailsTo } from './mail/mailbox.ts';
import { createMailer, type SendMail } from './mail/mailer.ts';
import type { RuntimeOptions } from './options.ts';
import { SERVICE_PATHS } from './platform.ts';
import { createS3, type S3 } from './s3/service.ts';
import { openStepFunctions, type StepFunctions } from './step-functions/service.ts';
import type { Deployment } from './templates/deployment.ts';

export interface Context {
  options: RuntimeOptions;
  deployment: Deployment;
  data: DataFolder;
  invoke: Invoke;
}

export function startS3({ deployment, data }: Context): Promise<S3> {
  return createS3({
    folder: data.pathOf('s3'),
    buckets: deployment.all('AWS::S3::Bucket', z.unknown()),
    credentials: data.secretOf,
    basePath: SERVICE_PATHS.S3,
  });
}

export function startDynamoDb({ options, deployment, data }: Context): Promise<DynamoDb> {
  return openDynamoDb({
    folder: data.pathOf('dynamodb'),
    tables: deployment.all('AWS::DynamoDB::Table', z.unknown()),
    indexLagMs: options.strictness.indexLagMs,
    credentials: data.secretOf,
  });
}

export function mailerOf({ options, data }: Pick<Context, 'options' | 'data'>): SendMail {
  return createMailer({ folder: data.pathOf('mail'), print: options.print, smtp: options.smtp });
}

export function startCognito({ options, deployment, data, invoke }: Context): Promise<Cognito> {
  const pool = deployment.only('AWS::Cognito::UserPool', z.unknown());
  const clients = deployment.all('AWS::Cognito::UserPoolClient', z.unknown());
  const groups = deployment.all('AWS::Cognito::UserPoolGroup', z.object({ GroupName: z.string() }));
  return createCognito({
    folder: data.pathOf('cognito'),
    pool: { id: pool.name, properties: pool.properties },
    clients: clients.map(({ name, properties }) => ({ id: name, properties })),
    groups: groups.map(({ properties }) => properties.GroupName),
    issuer: deployment.attribute(pool.id, 'ProviderURL'),
    passwordCost: options.passwordCost,
    credentials: data.secretOf,
    invokeTrigger: invoke,
    forgetAddress: (address) => removeMailsTo(data.pathOf('mail'), address),
    sendMail: mailerOf({ options, data }),
  });
}

export function startStepFunctions(context: Context): Promise<StepFunctions> {
  const { options, deployment, data, invoke } = context;
  const Machine = z.object({ DefinitionString: z.string() });
  return openStepFunctions({
    folder: data.pathOf('step-functions'),
    machines: deployment
      .all('AWS::StepFunctions::StateMachine', Machine)
      .map(({ name, properties }) => ({ arn: name, definition: properties.DefinitionString })),
    credentials: data.secretOf,
    invoke,
    log: options.print,
  });
}
