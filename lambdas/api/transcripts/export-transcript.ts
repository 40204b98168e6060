import { zipSync } from 'fflate';
import { anonymise } from '#core/anonymise/anonymise.ts';
import { withPseudonyms } from '#core/anonymise/pseudonyms.ts';
import type { Input } from '#core/api/contract.ts';
import { ApiError } from '#core/api/errors.ts';
import { archiveNamer } from '#core/files/archive-names.ts';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { type ExportedFile, exportFile } from '#core/formats/export.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { chosenRevision, readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { namePartsOf, versionsOf } from '#lambdas/domain/revisions/versions.ts';
import { disguiseOf } from '#lambdas/domain/transcription/anonymised.ts';
import { findClip, readCutPlan } from '#lambdas/domain/video/clips.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { exportKey } from '#lambdas/store/object-keys.ts';
import { objectSize, writeObject } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';

type Order = Input<'exportTranscript'>;

/** What the reader gets in place of a transcript and of a name. */
interface Mask {
  transcript: (transcript: Transcript) => Transcript;
  name: (name: string) => string;
  edition?: string;
}

async function maskFor(runtime: Runtime, record: TranscriptionRecord, order: Order): Promise<Mask> {
  if (!order.anonymise) return { transcript: (same) => same, name: (same) => same };
  const { pseudonyms, edition } = await disguiseOf(runtime, record);
  return {
    transcript: (transcript) => anonymise(transcript, pseudonyms),
    name: (name) => withPseudonyms(name, pseudonyms),
    edition,
  };
}

interface Export extends ExportedFile {
  /** Its name without the extension. */
  stem: string;
  /** What it was written from, such as the keys of revisions. */
  sources: string[];
}

async function exportOne(
  runtime: Runtime,
  record: TranscriptionRecord,
  order: Order,
  mask: Mask,
): Promise<Export> {
  const { format, trackId, translation, alongside } = order;
  const transcript = await readRevision(runtime, record, order);
  const track = transcript.tracks.find((each) => each.id === (trackId ?? each.id));
  if (!track) throw new ApiError('NOT_FOUND', 'This transcript has no such caption track.');

  const second =
    alongside === undefined
      ? undefined
      : { translation: alongside === 'original' ? undefined : alongside };
  const other = second && (await readRevision(runtime, record, second));
  const version = versionsOf(record).find(({ id }) => id === translation);
  const namesTrack = EXPORT_FORMATS[format].kind !== 'document' && track !== transcript.tracks[0];
  const ofVersion = version ? namePartsOf(version) : [];
  const languages = other ? [`${transcript.language}+${other.language}`] : ofVersion;
  return {
    ...(await exportFile(mask.transcript(transcript), format, {
      ...order,
      trackId: trackId && mask.name(trackId),
      alongside: other && mask.transcript(other),
    })),
    stem: [record.original_filename, ...(namesTrack ? [track.name] : []), ...languages]
      .map(mask.name)
      .join('.'),
    sources: [order, ...(second ? [second] : [])].map(
      (choice) => chosenRevision(record, choice).key,
    ),
  };
}

async function exportClip(
  runtime: Runtime,
  record: TranscriptionRecord,
  { format, speakers, times, revision, clipId = '' }: Order,
  mask: Mask,
): Promise<Export> {
  const clip = await findClip(runtime, record, clipId);
  const { captions } = await readCutPlan(runtime, record, { ...clip, hasCaptions: true }, revision);
  if (!captions) throw new Error('A plan with captions has none.');
  const documents = [{}, { translation: clip.translation, revision }];
  return {
    ...(await exportFile(mask.transcript(captions), format, { speakers, times })),
    stem: mask.name(`${record.original_filename} - ${clip.name}`),
    sources: [JSON.stringify(clip), ...documents.map((each) => chosenRevision(record, each).key)],
  };
}

function exporterFor({ clipId, allVersions }: Order): typeof exportOne {
  if (clipId && allVersions) throw new ApiError('INVALID_REQUEST', 'A clip has one version.');
  if (clipId) return exportClip;
  return allVersions ? exportAll : exportOne;
}

async function exportAll(
  runtime: Runtime,
  record: TranscriptionRecord,
  order: Order,
  mask: Mask,
): Promise<Export> {
  const stemFor = archiveNamer();
  const files: Export[] = [];
  for (const translation of [undefined, ...versionsOf(record).map(({ id }) => id)]) {
    const current = { translation, revision: undefined, trackId: undefined, alongside: undefined };
    files.push(await exportOne(runtime, record, { ...order, ...current }, mask));
  }
  const { extension } = EXPORT_FORMATS[order.format];
  return {
    bytes: zipSync(
      Object.fromEntries(files.map(({ stem, bytes }) => [`${stemFor(stem)}.${extension}`, bytes])),
    ),
    notices: [...new Set(files.flatMap(({ notices }) => notices))],
    stem: mask.name(record.original_filename),
    sources: files.flatMap(({ sources, stem }) => [...sources, stem]),
  };
}

/** The file travels through the bucket, because a Lambda's answer holds only 6 MB. */
export const exportTranscript: Handler<'exportTranscript'> = async ({ runtime, gate }, order) => {
  const { record } = await gate.openTranscription(order.id);
  const mask = await maskFor(runtime, record, order);
  const { bytes, notices, stem, sources } = await exporterFor(order)(runtime, record, order, mask);
  const { extension, contentType } = order.allVersions
    ? { extension: 'zip', contentType: 'application/zip' }
    : EXPORT_FORMATS[order.format];

  const key = exportKey(
    record,
    { ...order, revision: undefined, sources, edition: mask.edition },
    extension,
  );
  if ((await objectSize(runtime, key)) === undefined) {
    await writeObject(runtime, key, bytes, { ContentType: contentType });
  }
  const fileName = downloadName(stem, extension);
  const url = await urlForBrowser(runtime, key, { saveAs: fileName });
  return { url, fileName, ...(notices.length > 0 && { notices }) };
};
