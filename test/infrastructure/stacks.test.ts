import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import validateMachine from 'asl-validator';
import { App } from 'aws-cdk-lib';
import { Match, Template } from 'aws-cdk-lib/assertions';
import { afterAll, describe, expect, it } from 'vitest';
import { buildLambdas } from '#bin/build/lambdas.ts';
import { contract } from '#core/api/contract.ts';
import { FORM_BYTES, MAX_FILE_BYTES_ON_AWS } from '#core/audio-api/limits.ts';
import { JOB_LANES } from '#core/deployment/lanes.ts';
import type { Bundle } from '#lib/bundles.ts';
import { DeploySettings } from '#lib/settings.ts';
import { addStacks } from '#lib/stacks.ts';
import cdkJson from '../../cdk.json' with { type: 'json' };
import everySetting from './every-setting.json' with { type: 'json' };

const outdir = mkdtempSync(join(tmpdir(), 'cuewright-test-'));
afterAll(() => rmSync(outdir, { recursive: true, force: true }));

const bundles = await buildLambdas();
const context = {
  ...cdkJson.context,
  'aws:cdk:disable-asset-staging': true,
  // `npm run synth` does that.
  '@aws-cdk/core:validateAgainstDefaultRules': false,
};
const settings = DeploySettings.parse(everySetting);
const stacks = addStacks(new App({ outdir, context }), settings, { bundles, web: 'web/public' });

// Making a Template fails if resources wait for each other in a cycle.
const data = Template.fromStack(stacks.data);
const app = Template.fromStack(stacks.app);
const routes = Template.fromStack(stacks.routes);
const site = Template.fromStack(stacks.site);

const resources = (type: string, ...templates: Template[]) =>
  templates.flatMap((template) => Object.values(template.findResources(type)));

function statementsOf(lambda: string) {
  const policies = Object.entries(app.findResources('AWS::IAM::Policy'));
  const [, policy] = policies.find(([id]) => id.startsWith(`Api${lambda}ServiceRole`)) ?? [];
  return JSON.stringify(policy?.Properties.PolicyDocument.Statement);
}

describe("users' data", () => {
  it('keeps the ids that it is stored under, and outlives its stack', () => {
    const retained = Object.entries(data.toJSON().Resources as Record<string, object>)
      .filter(
        ([, resource]) => 'DeletionPolicy' in resource && resource.DeletionPolicy === 'Retain',
      )
      .map(([id]) => id);
    expect(retained.sort()).toEqual([
      'MediaA721A567',
      'SignInPoolFD298EFA',
      'TablesSite975E00CE',
      'TablesUsersBA34CAA2',
    ]);
  });

  it('is backed up', () => {
    const PointInTimeRecoverySpecification = { PointInTimeRecoveryEnabled: true };
    data.resourcePropertiesCountIs('AWS::DynamoDB::Table', { PointInTimeRecoverySpecification }, 2);
    data.hasResourceProperties('AWS::S3::Bucket', {
      VersioningConfiguration: { Status: 'Enabled' },
    });
  });

  it('is in a private bucket that browsers can upload parts to, and that drops stray ones', () => {
    data.hasResourceProperties('AWS::S3::Bucket', {
      PublicAccessBlockConfiguration: { BlockPublicPolicy: true, BlockPublicAcls: true },
      CorsConfiguration: { CorsRules: [{ ExposedHeaders: Match.arrayWith(['ETag']) }] },
      LifecycleConfiguration: {
        Rules: Match.arrayWith([Match.objectLike({ AbortIncompleteMultipartUpload: {} })]),
      },
    });
  });
});

describe('a new account can deploy it', () => {
  it('with room to spare in each stack', () => {
    for (const template of [data, app, routes, site]) {
      expect(Object.keys(template.toJSON().Resources).length).toBeLessThan(400);
    }
  });

  it('within its quotas for Lambda', () => {
    for (const { Properties } of resources('AWS::Lambda::Function', data, app, site)) {
      expect(Properties.MemorySize ?? 128).toBeLessThanOrEqual(3008);
      expect(Properties.ReservedConcurrentExecutions).toBeUndefined();
    }
    const { maxRunningJobs, chunksInParallel, ...others } = DeploySettings.parse({});
    const caps = Object.entries(others).filter(([name]) => name.startsWith('max'));
    expect(caps).toHaveLength(JOB_LANES.length);
    const forJobs = caps.reduce((sum, [, cap]) => sum + Number(cap), 0);
    expect(maxRunningJobs * chunksInParallel + forJobs).toBeLessThanOrEqual(7);
  });

  it('with a sender whose domain SES has verified, and without waiting for CloudFront', () => {
    const [{ Properties: pool }] = resources('AWS::Cognito::UserPool', data);
    expect(JSON.stringify(pool.EmailConfiguration.SourceArn)).toContain('identity/example.com');
    site.hasResourceProperties('Custom::CDKBucketDeployment', {
      DistributionId: Match.anyValue(),
      WaitForDistributionInvalidation: false,
    });
  });

  it("and a long queue isn't taken for a runaway loop", () => {
    for (const entry of ['pipeline/assemble', 'pipeline/record-failure', 'jobs/run-heavy']) {
      const Description = `lambdas/${entry}.ts`;
      app.hasResourceProperties('AWS::Lambda::Function', { Description, RecursiveLoop: 'Allow' });
    }
  });

  it('in one go, since the web app reads its settings when it runs', () => {
    const deployments = JSON.stringify(site.findResources('Custom::CDKBucketDeployment'));
    expect(deployments).toContain('SignInPoolFD298EFA');
  });
});

it('has state machines that are valid', () => {
  const definitions = resources('AWS::StepFunctions::StateMachine', app).map(({ Properties }) => {
    const [, parts] = Properties.DefinitionString['Fn::Join'];
    const arn = 'arn:aws:lambda:us-east-1:000000000000:function:step';
    return JSON.parse(parts.map((part) => (typeof part === 'string' ? part : arn)).join(''));
  });
  expect(definitions.map((definition) => validateMachine(definition).errors)).toEqual([[], []]);
});

describe('an operator', () => {
  it('is told of every alarm, and warned of the bill', () => {
    const alarms = resources('AWS::CloudWatch::Alarm', app);
    expect(alarms.map(({ Properties }) => Properties.AlarmActions.length)).toEqual([1, 1, 1, 1, 1]);
    app.hasResourceProperties('AWS::SNS::Subscription', { Endpoint: everySetting.alarmEmail });
    app.hasResourceProperties('AWS::Budgets::Budget', {
      Budget: { BudgetLimit: { Amount: everySetting.monthlyBudget } },
    });
  });

  it('finds scheduled runs that failed in a queue', () => {
    const Targets = [{ DeadLetterConfig: {} }];
    app.allResourcesProperties('AWS::Events::Rule', { Targets });
    app.resourceCountIs('AWS::Lambda::EventInvokeConfig', 3);
  });

  it("doesn't pay to keep our logs for ever", () => {
    for (const { Properties } of resources('AWS::Lambda::Function', data, app)) {
      expect(Properties.LoggingConfig.LogGroup).toBeDefined();
    }
    app.allResourcesProperties('AWS::Logs::LogGroup', { RetentionInDays: 30 });
  });

  it.each([
    [{ domainName: 'example.com' }, 'Give domainName and certificateArn together'],
    [{ monthlyBudget: '50' }, 'A monthlyBudget needs an alarmEmail'],
    [{ privateSite: 'true' }, 'A privateSite needs a firstAdmin'],
    [{ stage: 'My stage' }, 'lower-case letters'],
  ])('is told what is wrong with %j', (given, message) => {
    expect(() => DeploySettings.parse(given)).toThrow(message);
  });
});

describe('functions', () => {
  it('each have their code', () => {
    for (const { Properties, Metadata } of resources('AWS::Lambda::Function', data, app)) {
      const file = Properties.Handler.replace(/handler$/, 'mjs');
      expect(existsSync(join(bundles[Metadata.Bundle as Bundle], file)), file).toBe(true);
    }
  });

  it('serve every route of the contract', () => {
    const keys = resources('AWS::ApiGatewayV2::Route', routes).map((r) => r.Properties.RouteKey);
    const promised = Object.values(contract).map(({ method, path }) => `${method} ${path}`);
    expect(keys.sort()).toEqual(promised.sort());
  });

  it("aren't granted what they don't use", () => {
    expect(statementsOf('billing')).not.toMatch(/s3:|states:/);
    expect(statementsOf('library')).not.toMatch(/s3:Delete/);
    expect(statementsOf('uploads')).toContain('s3:ListMultipartUploadParts');
  });
});

it("passes the API's errors through CloudFront unchanged and uncached", () => {
  const CACHING_DISABLED = '4135ea2d-6df8-44a3-9df3-4b5a84be39ad';
  site.hasResourceProperties('AWS::CloudFront::Distribution', {
    DistributionConfig: {
      CustomErrorResponses: Match.absent(),
      CacheBehaviors: Match.arrayWith([
        Match.objectLike({ PathPattern: '/api/*', CachePolicyId: CACHING_DISABLED }),
      ]),
    },
  });
});

describe('the site', () => {
  it('goes by its own domain, in CloudFront, for functions and in its pages', () => {
    site.hasResourceProperties('AWS::CloudFront::Distribution', {
      DistributionConfig: {
        Aliases: ['example.com'],
        ViewerCertificate: { AcmCertificateArn: everySetting.certificateArn },
      },
    });
    site.hasResourceProperties('AWS::SSM::Parameter', { Value: 'https://example.com' });
    site.hasResourceProperties('Custom::CDKBucketDeployment', {
      SourceMarkers: [{ 'https://site.invalid': 'https://example.com' }, Match.objectLike({})],
    });
  });

  it('lets pages reach Cognito, the media bucket and the socket', () => {
    const policy = JSON.stringify(resources('AWS::CloudFront::ResponseHeadersPolicy', site));
    expect(policy).toMatch(
      /connect-src 'self' https:\/\/cognito-idp\..*Media.*\.s3\..* wss:.*Sockets/,
    );
  });

  it('refuses audio that is too large for Lambda, and names the upload API', () => {
    const [{ Properties }] = resources('AWS::CloudFront::Function', site);
    const route = runInNewContext(`${Properties.FunctionCode}; handler`);
    const uri = '/v1/audio/transcriptions';
    const post = (bytes: number) =>
      route({ request: { uri, headers: { 'content-length': { value: String(bytes) } } } });

    const largest = MAX_FILE_BYTES_ON_AWS + FORM_BYTES;
    expect([post(largest).uri, post(largest + 1).statusCode]).toEqual([uri, 413]);
    expect(JSON.parse(post(largest + 1).body).error.message).toMatch(/4.5 MB.*upload API/);
    // As base64, with room for the headers.
    expect((largest * 4) / 3 + 50_000).toBeLessThan(6 * 2 ** 20);
    app.hasResourceProperties('AWS::Lambda::Url', { InvokeMode: 'RESPONSE_STREAM' });
  });

  it("has a router that fits a CloudFront Function's 10 KB", () => {
    const [router] = resources('AWS::CloudFront::Function', site);
    expect(router.Properties.FunctionCode.length).toBeLessThan(10_000);
  });
});
