// The headings under which the API's reference lists its endpoints.
import { account } from './endpoints/account.ts';
import { admin } from './endpoints/admin.ts';
import { admission } from './endpoints/admission.ts';
import { apiKeys } from './endpoints/api-keys.ts';
import { automations } from './endpoints/automations.ts';
import { billing } from './endpoints/billing.ts';
import { credits } from './endpoints/credits.ts';
import { delivery } from './endpoints/delivery.ts';
import { folders } from './endpoints/folders.ts';
import { functions } from './endpoints/functions.ts';
import { imports } from './endpoints/imports.ts';
import { library } from './endpoints/library.ts';
import { marks } from './endpoints/marks.ts';
import { members } from './endpoints/members.ts';
import { podcasts } from './endpoints/podcasts.ts';
import { reading } from './endpoints/reading.ts';
import { shares } from './endpoints/shares.ts';
import { transcriptions } from './endpoints/transcriptions.ts';
import { transcripts } from './endpoints/transcripts.ts';
import { translations } from './endpoints/translations.ts';
import { uploads } from './endpoints/uploads.ts';
import { video } from './endpoints/video.ts';
import { webhooks } from './endpoints/webhooks.ts';
import { workspaces } from './endpoints/workspaces.ts';

const { startTranscription, deleteWorkspace, ...otherFunctions } = functions;

const BY_TOPIC = {
  'Uploads and imports': { startTranscription, ...uploads, ...imports, ...podcasts },
  Transcriptions: { ...transcriptions, ...otherFunctions },
  'Transcripts and exports': { ...transcripts, ...translations, ...delivery, ...shares },
  'Clips and renders': video,
  'Marks, chapters and pseudonyms': { ...marks, ...reading },
  Library: library,
  'Workspaces and folders': { ...workspaces, deleteWorkspace, ...folders },
  Members: members,
  Automations: automations,
  Integrations: { ...apiKeys, ...webhooks },
  Account: { ...account, ...credits, ...billing },
  Admin: { ...admin, ...admission },
};
const EVERYTHING_ELSE = 'Site';

export const TOPICS = [...Object.keys(BY_TOPIC), EVERYTHING_ELSE];

export function topicOf(endpointName: string): string {
  const found = Object.entries(BY_TOPIC).find(([, endpoints]) => endpointName in endpoints);
  return found?.[0] ?? EVERYTHING_ELSE;
}
