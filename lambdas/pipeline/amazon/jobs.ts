import {
  GetTranscriptionJobCommand,
  type LanguageCode,
  StartTranscriptionJobCommand,
  type StartTranscriptionJobRequest,
  TranscribeServiceException,
} from '@aws-sdk/client-transcribe';
import { z } from 'zod';
import { languageName } from '#core/languages.ts';
import { MAX_SPEAKERS } from '#core/records/transcription.ts';
import { Refusal } from '#engine/refusal.ts';
import { explainFailure } from '#engine/speech/amazon/failures.ts';
import { transcribeLanguageCode } from '#engine/speech/amazon/language-codes.ts';
import { ignoring } from '#lambdas/runtime/errors.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { transcribe } from '#lambdas/services/transcribe.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import type { AttemptRef, TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { ServiceBusy } from '../attempt/errors.ts';
import { type Preparation, speakerSource } from '../attempt/work.ts';
import type { AmazonJob } from './state.ts';

/** Names are unique in an account, so a name that is taken means that the job has been started. */
function jobName({ id, attempt }: AttemptRef, { part, restarts }: AmazonJob): string {
  return `cuewright-${id}-${attempt}-${part}-${restarts}`;
}

function languageSettings(language: string): Partial<StartTranscriptionJobRequest> {
  if (language === 'auto') return { IdentifyLanguage: true };
  const code = transcribeLanguageCode(language);
  if (code) return { LanguageCode: code as LanguageCode };
  throw new Refusal(
    `Amazon Transcribe doesn't know ${languageName(language)}. Choose another language.`,
  );
}

/** Transcribe takes a maximum of 2 or more, so for one speaker it isn't asked at all. */
function speakerSettings(
  record: TranscriptionRecord,
  preparation: Preparation,
): Partial<StartTranscriptionJobRequest> {
  const source = speakerSource(record, preparation.media);
  if (source.from !== 'voices' || source.count === 1) return {};
  const MaxSpeakerLabels = source.count === 'auto' ? MAX_SPEAKERS : source.count;
  return { Settings: { ShowSpeakerLabels: true, MaxSpeakerLabels } };
}

/** Turns Transcribe's refusal of a call into an error that the state machine knows how to treat. */
function explain(runtime: Runtime, error: unknown): never {
  if (!(error instanceof TranscribeServiceException)) throw error;
  runtime.log.warn('Amazon Transcribe refused a call', { error });
  const { kind, message } = explainFailure(`${error.name}: ${error.message}`);
  if (kind === 'busy' || error.$fault === 'server') throw new ServiceBusy(message);
  throw new Refusal(message);
}

export async function startJob(
  runtime: Runtime,
  record: TranscriptionRecord,
  preparation: Preparation,
  job: AmazonJob,
): Promise<void> {
  const bucket = runtime.setting('MEDIA_BUCKET');
  const command = new StartTranscriptionJobCommand({
    TranscriptionJobName: jobName(record, job),
    Media: { MediaFileUri: `s3://${bucket}/${workKey(record, `part-${job.part}.wav`)}` },
    MediaFormat: 'wav',
    OutputBucketName: bucket,
    OutputKey: workKey(record, `part-${job.part}.json`),
    ...languageSettings(job.language),
    ...speakerSettings(record, preparation),
  });
  await transcribe(runtime)
    .send(command)
    .catch(ignoring('ConflictException'))
    .catch((error: unknown) => explain(runtime, error));
}

const JobStatus = z.object({
  TranscriptionJobStatus: z.enum(['QUEUED', 'IN_PROGRESS', 'COMPLETED', 'FAILED']),
  FailureReason: z.string().optional(),
});

export async function jobStatus(
  runtime: Runtime,
  attempt: AttemptRef,
  job: AmazonJob,
): Promise<z.infer<typeof JobStatus>> {
  const { TranscriptionJob } = await transcribe(runtime)
    .send(new GetTranscriptionJobCommand({ TranscriptionJobName: jobName(attempt, job) }))
    .catch((error: unknown) => explain(runtime, error));
  return JobStatus.parse(TranscriptionJob);
}
