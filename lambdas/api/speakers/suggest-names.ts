import { isSameName } from '#core/records/voices.ts';
import { isNamed } from '#core/transcript/speakers.ts';
import { matchVoices } from '#engine/speech/speakers/voice-prints.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { printsOfSpeakers } from '#lambdas/domain/speakers/file-voices.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getKnownVoices } from '#lambdas/store/known-voices.ts';

const NONE = { suggestions: [] };

export const suggestNames: Handler<'suggestNames'> = async ({ runtime, gate }, { id }) => {
  const { record } = await gate.openTranscription(id);
  const known = await getKnownVoices(runtime, record);
  if (known.length === 0 || !present(record).can_remember_voices) return NONE;

  const transcript = await readRevision(runtime, record, {});
  const { speakers } = transcript;
  const offered = known.filter(
    (voice) =>
      !record.dismissed_voices?.includes(voice.id) &&
      !speakers.some((speaker) => isSameName(speaker, voice)),
  );
  if (offered.length === 0 || speakers.every(isNamed)) return NONE;

  // Everyone takes part, so that ruling out a match never promotes the next best.
  const heard = await printsOfSpeakers(runtime, record, transcript);
  const matches = matchVoices(
    heard,
    known.map(({ print }) => print),
  );

  const suggestions = speakers.flatMap((speaker, index) => {
    const voice = known[matches[index] ?? -1];
    if (!voice || !offered.includes(voice) || isNamed(speaker)) return [];
    return { speaker_id: speaker.id, voice_id: voice.id, name: voice.name };
  });
  return { suggestions };
};
