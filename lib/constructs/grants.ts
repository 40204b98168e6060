import { Stack } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { SettingName } from '#core/deployment/settings.ts';
import type { DeploySettings } from '../settings.ts';
import type { AppFunction } from './app-function.ts';

const READ = ['dynamodb:GetItem', 'dynamodb:BatchGetItem', 'dynamodb:Query'];
const WRITE = ['dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:DeleteItem'];

/** Whoever writes also reads, since every write is checked against what is there. */
export function grantTable(
  grantee: AppFunction,
  setting: SettingName,
  { tableName, tableArn }: ITable,
  access: 'read' | 'write',
): void {
  grantee.addSettings({ [setting]: tableName });
  grantee.allow(access === 'read' ? READ : [...READ, ...WRITE], tableArn, `${tableArn}/index/*`);
}

/** Lets a function write only the items whose partition key starts with `prefix`. */
export function grantPartitions(grantee: AppFunction, { tableArn }: ITable, prefix: string): void {
  const conditions = { 'ForAllValues:StringLike': { 'dynamodb:LeadingKeys': [`${prefix}*`] } };
  grantee.addToRolePolicy(
    new PolicyStatement({ actions: WRITE, resources: [tableArn], conditions }),
  );
}

const BUCKET_ACTIONS = {
  // Without ListBucket, a missing object would be a 403 and not a 404.
  read: { objects: ['s3:GetObject'], bucket: ['s3:ListBucket'] },
  write: {
    objects: ['s3:PutObject', 's3:ListMultipartUploadParts', 's3:AbortMultipartUpload'],
    bucket: [],
  },
  delete: {
    objects: ['s3:DeleteObject', 's3:AbortMultipartUpload'],
    bucket: ['s3:ListBucket', 's3:ListBucketMultipartUploads'],
  },
};

export function grantBucket(
  grantee: AppFunction,
  bucket: IBucket,
  access: keyof typeof BUCKET_ACTIONS,
): void {
  const actions = BUCKET_ACTIONS[access];
  grantee.addSettings({ MEDIA_BUCKET: bucket.bucketName });
  grantee.allow(actions.objects, bucket.arnForObjects('*'));
  if (actions.bucket.length > 0) grantee.allow(actions.bucket, bucket.bucketArn);
}

/** `name` may end in a star. Parameter Store's own key needs no grant. */
export function grantParameters(grantee: AppFunction, name: string): void {
  const arn = Stack.of(grantee).formatArn({ service: 'ssm', resource: `parameter${name}` });
  grantee.allow(['ssm:GetParameter'], arn);
}

/** An inference profile, such as `us.amazon.nova-lite-v1:0`, calls its model in other Regions. */
export function grantLanguageModel(grantee: AppFunction, settings: DeploySettings): void {
  const { languageModel, languageModelUrl, languageModelContext } = settings;
  grantee.addSettings({
    LANGUAGE_MODEL: languageModel,
    LANGUAGE_MODEL_URL: languageModelUrl,
    LANGUAGE_MODEL_CONTEXT: String(languageModelContext),
  });
  if (!languageModel || languageModelUrl) return;

  const stack = Stack.of(grantee);
  const model = languageModel.replace(/^(us|us-gov|eu|apac|au|ca|jp|global)\./, '');
  grantee.allow(
    ['bedrock:InvokeModel'],
    stack.formatArn({ service: 'bedrock', resource: `inference-profile/${languageModel}` }),
    `arn:${stack.partition}:bedrock:*::foundation-model/${model}`,
  );
}

/** In its sandbox, SES checks the recipient's identity as well as the sender's. */
export function grantMail(grantee: AppFunction, { sesSender = '' }: DeploySettings): void {
  grantee.addSettings({ MAIL_SENDER: sesSender });
  if (!sesSender) return;
  const identities = Stack.of(grantee).formatArn({ service: 'ses', resource: 'identity/*' });
  grantee.allow(['ses:SendEmail'], identities);
}
