import type { Filter } from '#core/api/selection.ts';
import { fold } from '#core/search/fold.ts';
import { nameSearch } from '#core/search/names.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Listing } from '../../store/listing.ts';
import { findWorkspace } from './workspaces.ts';

/** What a request's filter asks for, in a workspace that is the user's own. */
export async function listingFor(
  runtime: Runtime,
  userId: string,
  { workspaceId, folderId, tags = '', search = '' }: Filter,
): Promise<Listing> {
  const workspace = await findWorkspace(runtime, userId, workspaceId);
  return {
    user_id: userId,
    workspace_id: workspace.id,
    folder: folderId,
    anyTag: tags
      .split(',')
      .map((tag) => tag.trim())
      .filter((tag) => fold(tag) !== ''),
    search: fold(search.trim()) === '' ? undefined : nameSearch(search.trim()),
  };
}
