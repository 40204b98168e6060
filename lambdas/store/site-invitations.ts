import { z } from 'zod';
import { Count } from '#core/records/common.ts';
import { Invitation } from '#core/records/members.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem, type Place } from './table.ts';
import { changeItem } from './versioned.ts';

const SiteInvitation = Invitation.omit({ role: true });
export type SiteInvitation = z.infer<typeof SiteInvitation>;

const List = z.object({ invitations: z.array(SiteInvitation), version: Count });
const PLACE: Place = { table: 'SITE_TABLE', pk: 'installation', sk: 'invitations' };

function isOpen({ expires_at }: SiteInvitation): boolean {
  return Date.parse(expires_at) > Date.now();
}

export async function getSiteInvitations(runtime: Runtime): Promise<SiteInvitation[]> {
  return (await getItem(runtime, PLACE, List))?.invitations.filter(isOpen) ?? [];
}

export async function changeSiteInvitations(
  runtime: Runtime,
  change: (open: SiteInvitation[]) => SiteInvitation[] | undefined,
): Promise<void> {
  const item = { place: PLACE, schema: List, initial: { invitations: [], version: 0 } };
  await changeItem<z.infer<typeof List>>(runtime, item, ({ invitations, version }) => {
    const next = change(invitations.filter(isOpen));
    return next && { invitations: next, version };
  });
}

export function removeSiteInvitations(
  runtime: Runtime,
  isMeant: (invitation: SiteInvitation) => boolean,
): Promise<void> {
  return changeSiteInvitations(runtime, (open) =>
    open.some(isMeant) ? open.filter((invitation) => !isMeant(invitation)) : undefined,
  );
}
