import { CfnOutput, Stack } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { Api } from './constructs/api.ts';
import { AudioApi } from './constructs/audio-api.ts';
import { Functions } from './constructs/functions.ts';
import { Jobs } from './constructs/jobs.ts';
import { Monitoring } from './constructs/monitoring.ts';
import { Pipeline } from './constructs/pipeline.ts';
import { Schedules } from './constructs/schedules.ts';
import { Sockets } from './constructs/sockets.ts';
import type { DataStack } from './data-stack.ts';
import type { CuewrightStackProps } from './stack-props.ts';

/** Everything that runs, and nothing that would be missed if it were destroyed. */
export class AppStack extends Stack {
  readonly api: Api;
  readonly audioApi: AudioApi;
  readonly sockets: Sockets;

  constructor(scope: Construct, id: string, props: CuewrightStackProps & { data: DataStack }) {
    super(scope, id, props);
    const { data, builds, settings } = props;

    this.sockets = new Sockets(this, 'Sockets', { builds, tables: data.tables });
    const functions = new Functions({ ...props, sockets: this.sockets.stage });
    this.api = new Api(this, 'Api', { functions, signIn: data.signIn, settings });
    this.audioApi = new AudioApi(this, 'AudioApi', { functions, signIn: data.signIn, settings });
    const pipeline = new Pipeline(this, 'Pipeline', functions, settings);
    const jobs = new Jobs(this, 'Jobs', functions, settings);
    const { deadLetters } = new Schedules(this, 'Schedules', functions);
    new Monitoring(this, 'Monitoring', {
      settings,
      api: this.api.httpApi,
      pipeline: pipeline.machine,
      jobs: jobs.machine,
      deadLetters,
    });

    new CfnOutput(this, 'WarmUpFunction', {
      description: 'Invoke it with {} to fetch the speech models ahead of the first job.',
      value: pipeline.functions.ensureModel.functionArn,
    });
  }
}
