import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { deleteClip } from './delete-clip.ts';
import { deleteRender } from './delete-render.ts';
import { getRender } from './get-render.ts';
import { getThumbnails } from './get-thumbnails.ts';
import { listClips } from './list-clips.ts';
import { listRenders } from './list-renders.ts';
import { saveClip } from './save-clip.ts';
import { setBackdrop } from './set-backdrop.ts';
import { startRender } from './start-render.ts';

export const handler = serveApi<'video'>({
  deleteClip,
  deleteRender,
  getRender,
  getThumbnails,
  listClips,
  listRenders,
  saveClip,
  setBackdrop,
  startRender,
});
