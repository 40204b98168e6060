import { Duration } from 'aws-cdk-lib';
import * as sfn from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { type Need, TO_END_AN_ATTEMPT } from '#core/api/endpoint.ts';
import type { JobLane } from '#core/deployment/lanes.ts';
import type { DeploySettings } from '../settings.ts';
import type { AppFunction } from './app-function.ts';
import { type Functions, machineName } from './functions.ts';
import { step } from './step.ts';

const EVERY_JOB: Need[] = [
  'users',
  'media:write',
  'outbound',
  'site-address',
  ...TO_END_AN_ATTEMPT,
];

/** All long work but transcription: it takes a step of a job until the step says that it is done. */
export class Jobs extends Construct {
  readonly machine: sfn.StateMachine;

  constructor(scope: Construct, id: string, functions: Functions, settings: DeploySettings) {
    super(scope, id);
    const light = functions.create(this, 'run', {
      entry: 'jobs/run',
      size: 'background',
      needs: [...EVERY_JOB, 'accounts', 'secrets'],
    });
    const automations = functions.create(this, 'run-automations', {
      entry: 'jobs/run-automations',
      size: 'text',
      needs: [...EVERY_JOB, 'translate', 'language-model'],
    });
    const heavy = functions.create(this, 'run-heavy', {
      entry: 'jobs/run-heavy',
      size: 'heavy',
      needs: EVERY_JOB,
    });

    const renders = functions.create(this, 'run-renders', {
      entry: 'jobs/run-renders',
      size: 'heavy',
      needs: EVERY_JOB,
    });

    const begin = new sfn.Choice(this, 'Heavy work?');
    const wait = new sfn.Wait(this, 'Wait', {
      time: sfn.WaitTime.secondsPath('$.step.waitSeconds'),
    });
    const whatNext = new sfn.Choice(this, 'What next?')
      .when(sfn.Condition.stringEquals('$.step.next', 'continue'), begin)
      .when(sfn.Condition.stringEquals('$.step.next', 'wait'), wait)
      .otherwise(new sfn.Succeed(this, 'Done'));

    // Called with the error, a runner records the failure and lets go of what the job holds.
    const failed = new sfn.Fail(this, 'Failed', { error: 'JobFailed' });
    const stepWith = (size: string, runner: AppFunction): sfn.IChainable => {
      const giveUp = step(this, `Give up ${size} job`, runner, {
        resultPath: sfn.JsonPath.DISCARD,
      });
      return step(this, `Take ${size} step`, runner, { resultPath: '$.step' })
        .addCatch(giveUp.next(failed), { resultPath: '$.error' })
        .next(whatNext);
    };
    const lightStep = stepWith('light', light);
    // A job has given up its slot to wait, and the smallest runner queues it again.
    wait.next(lightStep);
    const isIn = (lane: JobLane): sfn.Condition =>
      sfn.Condition.and(
        sfn.Condition.isPresent('$.lane'),
        sfn.Condition.stringEquals('$.lane', lane),
      );
    begin
      .when(isIn('automations'), stepWith('automation', automations))
      .when(isIn('renders'), stepWith('render', renders))
      .when(sfn.Condition.booleanEquals('$.isHeavy', true), stepWith('heavy', heavy))
      .otherwise(lightStep);

    this.machine = new sfn.StateMachine(this, 'Machine', {
      stateMachineName: machineName(settings, 'jobs'),
      definitionBody: sfn.DefinitionBody.fromChainable(begin),
      // The sweep starts a job that is cut off here again, from its cursor.
      timeout: Duration.days(2),
    });
  }
}
