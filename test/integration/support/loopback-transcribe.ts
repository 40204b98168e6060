import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readObject, writeObject } from '#lambdas/store/objects.ts';
import { AwsError } from '#local/aws/errors.ts';
import { jsonService, publicOperation } from '#local/aws/json-service.ts';

/** The service's documented rules for a request. */
const Start = z
  .strictObject({
    TranscriptionJobName: z.string().regex(/^[\w.-]{1,200}$/),
    Media: z.object({ MediaFileUri: z.string().startsWith('s3://') }),
    MediaFormat: z.literal('wav'),
    OutputBucketName: z.string().regex(/^[a-z\d.-]+$/),
    OutputKey: z.string().regex(/^[\w\-.!*'()/]+\.json$/),
    LanguageCode: z.string().optional(),
    IdentifyLanguage: z.literal(true).optional(),
    Settings: z
      .object({ ShowSpeakerLabels: z.literal(true), MaxSpeakerLabels: z.number().min(2).max(30) })
      .optional(),
  })
  .refine((job) => (job.LanguageCode === undefined) !== (job.IdentifyLanguage === undefined));

/** How the next job to be started goes. */
export type Fate = { refusal: string } | { failure: string } | { output: object };

/** Transcribe's output for a text, a word every 300 ms. A bar changes the speaker. */
export function outputSaying(text: string, language_code = 'en-US') {
  let startMs = 0;
  const items = text.split(' | ').flatMap((turn, index) =>
    turn.split(' ').map((content) => ({
      type: 'pronunciation',
      alternatives: [{ content, confidence: '0.99' }],
      start_time: String(startMs / 1000),
      end_time: String((startMs += 300) / 1000),
      speaker_label: `spk_${index % 2}`,
    })),
  );
  return { status: 'COMPLETED', results: { language_code, items } };
}

/** Amazon Transcribe, which can't run here. A job is in progress until it is asked about twice. */
export async function startTranscribe(runtimeOf: () => Runtime) {
  const fates: Fate[] = [];
  const started: (z.infer<typeof Start> & { sound: Uint8Array })[] = [];
  const jobs = new Map<string, { fate: Fate; outputKey: string; polls: number }>();

  const StartTranscriptionJob = publicOperation(Start, async (job) => {
    if (jobs.has(job.TranscriptionJobName)) throw new AwsError('ConflictException', 'Name in use');
    const fate = fates.shift() ?? { failure: 'The test gave this job no fate.' };
    if ('refusal' in fate) throw new AwsError(fate.refusal, 'Refused');

    const key = job.Media.MediaFileUri.replace(`s3://${job.OutputBucketName}/`, '');
    started.push({ ...job, sound: await readObject(runtimeOf(), key) });
    jobs.set(job.TranscriptionJobName, { fate, outputKey: job.OutputKey, polls: 0 });
    return {};
  });

  async function statusOf(name: string) {
    const job = jobs.get(name);
    if (!job) throw new AwsError('BadRequestException', "The requested job couldn't be found.");
    if (job.polls++ === 0) return { TranscriptionJobStatus: 'IN_PROGRESS' };
    if ('failure' in job.fate) {
      return { TranscriptionJobStatus: 'FAILED', FailureReason: job.fate.failure };
    }
    const body = Buffer.from(JSON.stringify('output' in job.fate && job.fate.output));
    await writeObject(runtimeOf(), job.outputKey, body, { ContentType: 'application/json' });
    return { TranscriptionJobStatus: 'COMPLETED' };
  }

  const handle = jsonService({
    service: 'transcribe',
    targetPrefix: 'Transcribe',
    credentials: () => undefined,
    invalidInputCode: 'BadRequestException',
    operations: {
      StartTranscriptionJob,
      ListTranscriptionJobs: publicOperation(z.object({}), () => {
        const fate = fates.shift();
        if (fate && 'refusal' in fate) throw new AwsError(fate.refusal, 'Refused');
        return { TranscriptionJobSummaries: [] };
      }),
      GetTranscriptionJob: publicOperation(
        z.object({ TranscriptionJobName: z.string() }),
        async (job) => ({ TranscriptionJob: await statusOf(job.TranscriptionJobName) }),
      ),
    },
  });
  const server = createServer((request, response) => void handle(request, response)).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, fates, started };
}
