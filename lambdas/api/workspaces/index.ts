import { serveApi } from '#lambdas/runtime/api/serve-api.ts';
import { createFolder } from './create-folder.ts';
import { createWorkspace } from './create-workspace.ts';
import { deleteFolder } from './delete-folder.ts';
import { deleteLook } from './delete-look.ts';
import { deletePreset } from './delete-preset.ts';
import { getVocabulary } from './get-vocabulary.ts';
import { listFolders } from './list-folders.ts';
import { listLooks } from './list-looks.ts';
import { listPresets } from './list-presets.ts';
import { listWorkspaces } from './list-workspaces.ts';
import { renameFolder } from './rename-folder.ts';
import { saveLook } from './save-look.ts';
import { savePreset } from './save-preset.ts';
import { setVocabulary } from './set-vocabulary.ts';
import { updateWorkspace } from './update-workspace.ts';

export const handler = serveApi<'workspaces'>({
  createFolder,
  createWorkspace,
  deleteFolder,
  deleteLook,
  deletePreset,
  getVocabulary,
  listFolders,
  listLooks,
  listPresets,
  listWorkspaces,
  renameFolder,
  saveLook,
  savePreset,
  setVocabulary,
  updateWorkspace,
});
