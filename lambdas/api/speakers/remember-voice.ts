import { ApiError } from '#core/api/errors.ts';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import type { Speaker, Transcript } from '#core/transcript/model.ts';
import { isNamed } from '#core/transcript/speakers.ts';
import { hasWorkspace } from '#lambdas/domain/library/workspaces.ts';
import { readRevision, requireCurrent } from '#lambdas/domain/revisions/revisions.ts';
import { printsOfSpeakers } from '#lambdas/domain/speakers/file-voices.ts';
import { presentVoices, withVoice } from '#lambdas/domain/speakers/known-voices.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { changeKnownVoices, removeKnownVoices } from '#lambdas/store/known-voices.ts';

function namedSpeaker({ speakers }: Transcript, speakerId: string): Speaker {
  const speaker = speakers.find(({ id }) => id === speakerId);
  if (!speaker) throw new ApiError('NOT_FOUND', 'Speaker not found');
  if (!isNamed(speaker) || speaker.name.trim() === '') {
    throw new ApiError('INVALID_REQUEST', 'Give the speaker a name first.');
  }
  if (speaker.name.length > MAX_NAME_LENGTH) {
    throw new ApiError('INVALID_REQUEST', `A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return speaker;
}

export const rememberVoice: Handler<'rememberVoice'> = async ({ runtime, gate }, input) => {
  const { record } = await gate.openTranscription(input.id);
  requireCurrent(record, input);
  if (!present(record).can_remember_voices) {
    throw new ApiError('WRONG_STATE', "This file's voices can't be compared with other files'.");
  }

  const transcript = await readRevision(runtime, record, {});
  const speaker = namedSpeaker(transcript, input.speakerId);
  const [print] = await printsOfSpeakers(runtime, record, { ...transcript, speakers: [speaker] });
  if (!print) {
    throw new ApiError('INVALID_REQUEST', 'This speaker says too little here to be known again.');
  }

  const heard = { name: speaker.name, print, transcriptionId: record.id };
  const known = await changeKnownVoices(runtime, record, (voices) => withVoice(voices, heard));

  // The workspace's deletion may have cleared its voices just before that write.
  if (!(await hasWorkspace(runtime, record))) {
    await removeKnownVoices(runtime, record);
    throw new ApiError('NOT_FOUND', 'Workspace not found');
  }
  return presentVoices(known);
};
