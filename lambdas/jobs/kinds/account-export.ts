import { archiveNamer } from '#core/files/archive-names.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { ApiKey } from '#core/records/api-key.ts';
import { Mark } from '#core/records/mark.ts';
import { Profile } from '#core/records/profile.ts';
import { Webhook } from '#core/records/webhook.ts';
import { Workspace } from '#core/records/workspace.ts';
import { Transcript } from '#core/transcript/model.ts';
import { creditHistoryCsv } from '#lambdas/domain/account/credit-history.ts';
import { presentProfile, requireProfile } from '#lambdas/domain/account/profiles.ts';
import { presentWorkspace } from '#lambdas/domain/library/workspaces.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { present } from '#lambdas/domain/transcription/present.ts';
import { shareLinksOf } from '#lambdas/domain/transcription/share-links.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { getPlanRequest, getReview } from '#lambdas/store/admin-lists.ts';
import { getApiKeys } from '#lambdas/store/api-keys.ts';
import { automationsOfUser } from '#lambdas/store/automations.ts';
import { getClips } from '#lambdas/store/clips.ts';
import { messagesFrom } from '#lambdas/store/contact-messages.ts';
import { readDocument } from '#lambdas/store/documents.ts';
import { getFolders } from '#lambdas/store/folders.ts';
import { getKnownVoices } from '#lambdas/store/known-voices.ts';
import { marksOf } from '#lambdas/store/marks.ts';
import { getRoster } from '#lambdas/store/members.ts';
import { zipKey } from '#lambdas/store/object-keys.ts';
import { uploadStream } from '#lambdas/store/objects.ts';
import { readOutline } from '#lambdas/store/outlines.ts';
import { podcastsIn } from '#lambdas/store/podcasts.ts';
import { getPresets } from '#lambdas/store/presets.ts';
import { getProfile } from '#lambdas/store/profiles.ts';
import { readPseudonyms } from '#lambdas/store/pseudonyms.ts';
import { collect } from '#lambdas/store/table.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { recordsOfUser } from '#lambdas/store/transcriptions.ts';
import { readVocabulary } from '#lambdas/store/vocabularies.ts';
import { getWebhooks } from '#lambdas/store/webhooks.ts';
import { getWorkspaces } from '#lambdas/store/workspaces.ts';
import { type JobKind, succeeded } from '../job-kind.ts';
import { type ZipEntry, zipStream } from '../zip-stream.ts';

function asJson(name: string, value: unknown): ZipEntry {
  return { name, content: new TextEncoder().encode(JSON.stringify(value, null, 2)) };
}

async function accountOf(runtime: Runtime, userId: string): Promise<object> {
  const profile = await presentProfile(runtime, requireProfile(await getProfile(runtime, userId)));
  return {
    ...Profile.omit({ is_admin: true }).parse(profile),
    plan_request: await getPlanRequest(runtime, userId),
    review: await getReview(runtime, userId),
    contact_messages: await messagesFrom(runtime, profile.email),
  };
}

async function workspacesOf(runtime: Runtime, user_id: string): Promise<object[]> {
  const workspaces = (await getWorkspaces(runtime, user_id)).map(async (workspace) => ({
    ...Workspace.omit({ is_shared: true }).parse(presentWorkspace(user_id, workspace)),
    folders: await getFolders(runtime, { user_id, workspace_id: workspace.id }),
    vocabulary: await readVocabulary(runtime, user_id, workspace.id),
    ...(await getPresets(runtime, { user_id, workspace_id: workspace.id })),
    pseudonyms: (await readPseudonyms(runtime, { user_id, workspace_id: workspace.id })).pseudonyms,
    members: (await getRoster(runtime, { user_id, workspace_id: workspace.id })).members,
    podcasts: (await podcastsIn(runtime, { user_id, workspace_id: workspace.id })).map(
      ({ title, url }) => ({ title, url }),
    ),
    known_voices: await getKnownVoices(runtime, { user_id, workspace_id: workspace.id }),
  }));
  return Promise.all(workspaces);
}

/** Without secrets. The path of a webhook's address is often one, and a Slack channel's always. */
async function integrationsOf(runtime: Runtime, userId: string): Promise<object> {
  return {
    api_keys: (await getApiKeys(runtime, userId)).map((key) => ApiKey.parse(key)),
    webhooks: (await getWebhooks(runtime, userId)).map((webhook) => ({
      ...Webhook.omit({ secret: true, url: true }).parse(webhook),
      host: new URL(webhook.url).host,
    })),
  };
}

/** The current revision of the transcript and of each translation, as JSON and as SRT. */
async function* transcriptsOf(
  runtime: Runtime,
  { revisions, translations = {} }: TranscriptionRecord,
  stem: string,
): AsyncGenerator<ZipEntry> {
  const translated = Object.entries(translations).map(
    ([language, own]) => [`${stem}.${language}`, own] as const,
  );
  for (const [name, own] of [[stem, revisions] as const, ...translated]) {
    const key = own.at(-1)?.key;
    if (!key) continue;
    const transcript = await readDocument(runtime, key, Transcript);
    for (const format of ['json', 'srt'] as const) {
      yield { name: `${name}.${format}`, content: await exportTranscript(transcript, format) };
    }
  }
}

async function* entriesOf(runtime: Runtime, userId: string): AsyncGenerator<ZipEntry> {
  yield asJson('account.json', await accountOf(runtime, userId));
  yield asJson('workspaces.json', await workspacesOf(runtime, userId));
  yield asJson('automations.json', await automationsOfUser(runtime, userId));
  yield asJson('integrations.json', await integrationsOf(runtime, userId));
  yield asJson('share-links.json', await shareLinksOf(runtime, userId));
  yield { name: 'credit-history.csv', content: await creditHistoryCsv(runtime, userId) };

  const stemFor = archiveNamer();
  const listed = [];
  for (const record of (await collect(recordsOfUser(runtime, userId))).filter(exists)) {
    if (record.is_transient) continue;
    const stem = `transcripts/${stemFor(record.original_filename)}`;
    const exported_as = record.revisions.length > 0 ? stem : null;
    listed.push({
      ...present(record),
      ...(await readOutline(runtime, record)),
      clips: await getClips(runtime, record),
      marks: (await collect(marksOf(runtime, record))).map((mark) => Mark.parse(mark)),
      exported_as,
    });
    yield* transcriptsOf(runtime, record, stem);
  }
  yield asJson('transcriptions.json', listed);
}

/** All but the media, which can be 20 GB and is downloaded a file at a time. */
export const accountExport: JobKind<'account_export'> = {
  async step(runtime, job) {
    const zip = zipStream(entriesOf(runtime, job.user_id));
    await uploadStream(runtime, zipKey(job), zip, 'application/zip');
    return succeeded();
  },
};
