import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { createShareLink } from './create-share-link.ts';
import { getShared } from './get-shared.ts';
import { listAllShareLinks } from './list-all-share-links.ts';
import { listShareLinks } from './list-share-links.ts';
import { revokeShareLink } from './revoke-share-link.ts';
import { saveGuestCorrection } from './save-guest-correction.ts';

export const handler = serveApi<'shares'>({
  createShareLink,
  getShared,
  listAllShareLinks,
  listShareLinks,
  revokeShareLink,
  saveGuestCorrection,
});
