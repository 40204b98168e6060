import { createTranscript } from '#core/transcript/create-transcript.ts';
import type { Notice } from '#core/transcript/model.ts';
import { type Finished, withKnownSpeakers } from '#engine/speech/finish.ts';
import { tryStartingTriggered } from '../domain/automations/triggers.ts';
import { indexTranscript } from '../domain/search/indexing.ts';
import { settleAndAnnounce } from '../domain/transcription/end.ts';
import { startFreeingSpace } from '../domain/transcription/free-space.ts';
import { completed } from '../domain/transcription/lifecycle.ts';
import { startPreviewCopy } from '../domain/video/source.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { writeDocument } from '../store/documents.ts';
import { writeFileVoices } from '../store/file-voices.ts';
import { resultKey } from '../store/object-keys.ts';
import { AttemptRef, Playback, type TranscriptionRecord } from '../store/transcription-record.ts';
import { getWorkspaces } from '../store/workspaces.ts';
import { collectFromAmazon } from './amazon/collect.ts';
import { type AmazonJob, AmazonState } from './amazon/state.ts';
import { inEnglish } from './amazon/translate.ts';
import { atStage } from './attempt/progress.ts';
import { withScript } from './attempt/script.ts';
import { advance, changeLiveRecord, defineStep } from './attempt/step.ts';
import { type Preparation, readPreparation, speakerSource } from './attempt/work.ts';
import { collectFromWhisper } from './whisper/collect.ts';

const NO_PLAYBACK: Notice = {
  code: 'no-playback',
  message: 'A copy for the player could not be made. The transcript and its downloads are whole.',
};

async function recognitionOf(
  runtime: Runtime,
  record: TranscriptionRecord,
  preparation: Preparation,
  jobs: AmazonJob[],
): Promise<Finished> {
  if (preparation.engine === 'whisper') return collectFromWhisper(runtime, record, preparation);

  const heard = await collectFromAmazon(runtime, record, preparation, jobs);
  const labelled = withKnownSpeakers(heard, speakerSource(record, preparation.media));
  // Only Whisper translates as it listens.
  const isTranslated = record.mode === 'translation';
  return { recognition: isTranslated ? await inEnglish(runtime, labelled) : labelled };
}

/** Started before the record completes, since nothing would start it after a crash in between. */
async function freeSpaceIfWanted(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const workspaces = await getWorkspaces(runtime, record.user_id);
  const workspace = workspaces.find(({ id }) => id === record.workspace_id);
  if (!workspace?.free_space_on_completion || record.is_transient) return;
  const id = `${record.id}-${record.attempt}`;
  await startFreeingSpace(runtime, record, { id, onlyIfCompleted: true });
}

const AssembleState = AttemptRef.extend({
  playback: Playback.nullish(),
  amazon: AmazonState.optional(),
});

/** Turns what was recognised into a transcript, and makes that the current revision. */
export const handler = defineStep(AssembleState, async (runtime, record, { playback, amazon }) => {
  await advance(runtime, record, (current) => atStage(current, 'finishing'));
  const preparation = await readPreparation(runtime, record);
  const { recognition, voices } = await recognitionOf(
    runtime,
    record,
    preparation,
    amazon?.jobs ?? [],
  );

  const { durationMs, frames } = preparation.media;
  const notices = playback
    ? preparation.media.notices
    : [...preparation.media.notices, NO_PLAYBACK];
  const heard = createTranscript(recognition, { durationMs, frames, notices });
  const transcript = await withScript(runtime, record, heard);
  const key = resultKey(record, 'transcript.json');
  await writeDocument(runtime, key, transcript);

  const made = {
    transcript,
    key,
    playback: playback ?? null,
    peaksKey: resultKey(record, 'peaks'),
    voices: await writeFileVoices(runtime, record, voices),
  };
  await freeSpaceIfWanted(runtime, record);
  if (preparation.media.hasVideo && playback?.has_video === false)
    await startPreviewCopy(runtime, record);
  const done = await changeLiveRecord(runtime, record, (now) => completed(now, made, new Date()));
  // First, so that a page hears of the runs before it stops listening.
  await tryStartingTriggered(runtime, done);
  await settleAndAnnounce(runtime, done);
  await indexTranscript(runtime, done);
});
