import { z } from 'zod';
import { Id } from '../../records/common.ts';
import { Folder, FolderName } from '../../records/folder.ts';
import { ServiceJob } from '../../records/service-job.ts';
import type { Endpoint } from '../endpoint.ts';

export const folders = {
  listFolders: {
    method: 'GET',
    path: '/api/workspaces/{id}/folders',
    summary: "List a workspace's folders, by name",
    access: 'user',
    role: 'viewer',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id }),
    output: z.object({ folders: z.array(Folder) }),
    needs: [],
  },
  createFolder: {
    method: 'POST',
    path: '/api/workspaces/{id}/folders',
    summary: 'Create a folder',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id, name: FolderName }),
    output: Folder,
    status: 201,
    needs: [],
  },
  renameFolder: {
    method: 'PATCH',
    path: '/api/workspaces/{id}/folders/{folderId}',
    summary: 'Rename a folder',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id, folderId: Id, name: FolderName }),
    output: Folder,
    needs: [],
  },
  deleteFolder: {
    method: 'DELETE',
    path: '/api/workspaces/{id}/folders/{folderId}',
    summary: 'Delete a folder. Its files become unorganised',
    access: 'user',
    role: 'editor',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({ id: Id, folderId: Id }),
    output: z.object({ success: z.literal(true), job: ServiceJob }),
    needs: ['jobs:start'],
  },
} as const satisfies Record<string, Endpoint>;
