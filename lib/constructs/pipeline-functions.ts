import { Construct } from 'constructs';
import { type Need, TO_END_AN_ATTEMPT } from '#core/api/endpoint.ts';
import type { Settings } from '#core/deployment/settings.ts';
import { MODELS_PREFIX } from '#core/deployment/storage.ts';
import type { DeploySettings } from '../settings.ts';
import type { AppFunction, FunctionSpec } from './app-function.ts';
import type { Functions } from './functions.ts';

/** Every step reads its record and its work, writes more of both, and tells the page. */
const EVERY_STEP: Need[] = ['users', 'push', 'media:read', 'media:write'];

export class PipelineFunctions extends Construct {
  readonly prepareAudio: AppFunction;
  readonly preparePlayback: AppFunction;
  readonly ensureModel: AppFunction;
  readonly recogniseChunk: AppFunction;
  readonly startAmazonJobs: AppFunction;
  readonly pollAmazonJobs: AppFunction;
  readonly assemble: AppFunction;
  readonly recordFailure: AppFunction;

  constructor(scope: Construct, id: string, functions: Functions, settings: DeploySettings) {
    super(scope, id);
    const create = (
      name: string,
      spec: Omit<FunctionSpec, 'entry'> & { needs?: readonly Need[] },
    ): AppFunction =>
      functions.create(this, name, {
        ...spec,
        entry: `pipeline/${name}`,
        needs: [...EVERY_STEP, ...(spec.needs ?? [])],
      });

    const engine: Settings = { SPEECH_ENGINE: settings.speechEngine };
    const model: Settings = {
      WHISPER_MODEL: settings.whisperModel,
      MODEL_CACHE_DIR: '/tmp/models',
      MODEL_MIRROR_PREFIX: MODELS_PREFIX,
      HF_ENDPOINT: '',
    };

    this.prepareAudio = create('prepare-audio', {
      size: 'heavy',
      settings: engine,
      needs: ['site:write'],
    });
    this.preparePlayback = create('prepare-playback', { size: 'heavy' });
    this.ensureModel = create('ensure-model', {
      size: 'heavy',
      settings: { ...engine, ...model },
      needs: ['site:write'],
    });
    this.recogniseChunk = create('recognise-chunk', {
      size: 'heavy',
      settings: { ...model, CHUNKS_IN_PARALLEL: String(settings.chunksInParallel) },
      // To show the download of a model that only turns out to be needed.
      needs: ['site:write'],
    });
    this.startAmazonJobs = create('start-amazon-jobs', { size: 'background' });
    this.pollAmazonJobs = create('poll-amazon-jobs', { size: 'background' });
    this.assemble = create('assemble', {
      size: 'heavy',
      needs: TO_END_AN_ATTEMPT,
    });
    this.recordFailure = functions.create(this, 'record-failure', {
      entry: 'pipeline/record-failure',
      size: 'background',
      needs: ['users', ...TO_END_AN_ATTEMPT],
    });

    // Transcribe reads the sound and writes its result as whoever started the job. Neither
    // starting a job nor translating can be narrowed to a resource.
    this.startAmazonJobs.allow(['transcribe:StartTranscriptionJob'], '*');
    this.pollAmazonJobs.allow(
      ['transcribe:StartTranscriptionJob', 'transcribe:GetTranscriptionJob'],
      '*',
    );
    this.assemble.allow(['translate:TranslateText'], '*');
  }
}
