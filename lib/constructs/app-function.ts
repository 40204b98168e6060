import { Duration, RemovalPolicy, Size } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Settings } from '#core/deployment/settings.ts';
import { type Builds, bundleOf } from '../bundles.ts';

const SIZES = {
  /** The HTTP API gives up after 30 seconds. */
  request: { memorySize: 1024, timeout: Duration.seconds(29) },
  background: { memorySize: 1024, timeout: Duration.minutes(4) },
  /** For a request that waits for a transcript. */
  waiting: { memorySize: 512, timeout: Duration.minutes(15) },
  /** A whole core, for work on long transcripts. */
  text: { memorySize: 2048, timeout: Duration.minutes(4) },
  /** All the memory, and so the cores, that a new account is allowed. */
  heavy: {
    memorySize: 3008,
    timeout: Duration.minutes(15),
    ephemeralStorageSize: Size.gibibytes(10),
  },
};

export interface FunctionSpec {
  /** A path in `lambdas/`, without its extension. */
  entry: string;
  size?: keyof typeof SIZES;
  settings?: Settings;
  /** Its executions may each start the next, which Lambda would stop as a loop after 16. */
  startsExecutions?: boolean;
}

/** A Lambda with our defaults. It can do nothing but log until it is granted more. */
export class AppFunction extends lambda.Function {
  /** Always set, unlike a plain function's `timeout`. */
  readonly timeLimit: Duration;

  constructor(scope: Construct, id: string, builds: Builds, spec: FunctionSpec) {
    const { entry, size = 'request', settings } = spec;
    const bundle = bundleOf(entry);
    super(scope, id, {
      description: `lambdas/${entry}.ts`,
      runtime: lambda.Runtime.NODEJS_24_X,
      // Arm is cheaper, but the model's runtime is reported to abort there.
      architecture: bundle === 'plain' ? lambda.Architecture.ARM_64 : lambda.Architecture.X86_64,
      code: lambda.Code.fromAsset(builds.bundles[bundle]),
      handler: `${entry}.handler`,
      environment: settings,
      recursiveLoop: spec.startsExecutions ? lambda.RecursiveLoop.ALLOW : undefined,
      logGroup: new LogGroup(scope, `${id}Logs`, {
        retention: RetentionDays.ONE_MONTH,
        removalPolicy: RemovalPolicy.DESTROY,
      }),
      ...SIZES[size],
    });
    this.timeLimit = SIZES[size].timeout;
    // Tells the local runtime where the code is.
    (this.node.defaultChild as lambda.CfnFunction).addMetadata('Bundle', bundle);
  }

  addSettings(settings: Settings): void {
    for (const [name, value] of Object.entries(settings)) this.addEnvironment(name, value);
  }

  allow(actions: string[], ...resources: string[]): void {
    this.addToRolePolicy(new PolicyStatement({ actions, resources }));
  }
}
