import type { z } from 'zod';
import { account } from './endpoints/account.ts';
import { admin } from './endpoints/admin.ts';
import { admission } from './endpoints/admission.ts';
import { automations } from './endpoints/automations.ts';
import { billing } from './endpoints/billing.ts';
import { blog } from './endpoints/blog.ts';
import { credits } from './endpoints/credits.ts';
import { delivery } from './endpoints/delivery.ts';
import { feedback } from './endpoints/feedback.ts';
import { folders } from './endpoints/folders.ts';
import { functions } from './endpoints/functions.ts';
import { integrations } from './endpoints/integrations.ts';
import { library } from './endpoints/library.ts';
import { marks } from './endpoints/marks.ts';
import { members } from './endpoints/members.ts';
import { reading } from './endpoints/reading.ts';
import { shares } from './endpoints/shares.ts';
import { speakers } from './endpoints/speakers.ts';
import { system } from './endpoints/system.ts';
import { transcriptions } from './endpoints/transcriptions.ts';
import { transcripts } from './endpoints/transcripts.ts';
import { translations } from './endpoints/translations.ts';
import { uploads } from './endpoints/uploads.ts';
import { video } from './endpoints/video.ts';
import { workspaces } from './endpoints/workspaces.ts';

/**
 * The whole API. The stack's routes and grants, the handlers' validation, the typed client and the
 * OpenAPI document are all made from this table.
 */
export const contract = {
  ...system,
  ...account,
  ...credits,
  ...billing,
  ...workspaces,
  ...folders,
  ...functions,
  ...uploads,
  ...transcriptions,
  ...library,
  ...transcripts,
  ...speakers,
  ...translations,
  ...delivery,
  ...video,
  ...shares,
  ...reading,
  ...marks,
  ...members,
  ...automations,
  ...integrations,
  ...blog,
  ...feedback,
  ...admin,
  ...admission,
};

export type Contract = typeof contract;
export type EndpointName = keyof Contract;

/** What a caller sends. */
export type Request<Name extends EndpointName> = z.input<Contract[Name]['input']>;
/** What a handler receives: the request, checked and with its defaults. */
export type Input<Name extends EndpointName> = z.output<Contract[Name]['input']>;
export type Output<Name extends EndpointName> = z.output<Contract[Name]['output']>;
