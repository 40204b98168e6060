import { Duration } from 'aws-cdk-lib';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { SqsDestination } from 'aws-cdk-lib/aws-lambda-destinations';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { type Need, TO_END_AN_ATTEMPT } from '#core/api/endpoint.ts';
import { TO_IMPORT_EPISODES } from '#core/api/endpoints/podcasts.ts';
import type { Functions } from './functions.ts';

/** Each name is a file in `lambdas/schedules/`. */
const SCHEDULES: { name: string; schedule: Schedule; needs: Need[] }[] = [
  {
    name: 'sweep',
    schedule: Schedule.rate(Duration.minutes(5)),
    needs: ['users', ...TO_END_AN_ATTEMPT, 'media:write'],
  },
  {
    name: 'podcasts',
    schedule: Schedule.rate(Duration.minutes(15)),
    needs: ['users', ...TO_IMPORT_EPISODES],
  },
  { name: 'daily-reset', schedule: Schedule.cron({ hour: '0', minute: '0' }), needs: ['users'] },
];

export class Schedules extends Construct {
  /** Runs that couldn't be started, or that failed every time. Nothing else is asynchronous. */
  readonly deadLetters = new Queue(this, 'DeadLetters', {
    enforceSSL: true,
    encryption: QueueEncryption.SQS_MANAGED,
    retentionPeriod: Duration.days(14),
  });

  constructor(scope: Construct, id: string, functions: Functions) {
    super(scope, id);
    for (const { name, schedule, needs } of SCHEDULES) {
      const entry = `schedules/${name}`;
      const handler = functions.create(this, name, { entry, size: 'background', needs });
      handler.configureAsyncInvoke({ onFailure: new SqsDestination(this.deadLetters) });
      const target = new LambdaFunction(handler, { deadLetterQueue: this.deadLetters });
      new Rule(this, `${name}-rule`, { schedule, targets: [target] });
    }
  }
}
