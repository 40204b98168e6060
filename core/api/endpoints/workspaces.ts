import { z } from 'zod';
import { Id } from '../../records/common.ts';
import {
  DEFAULT_WORKSPACE,
  Vocabulary,
  Workspace,
  WorkspaceColor,
  WorkspaceName,
} from '../../records/workspace.ts';
import type { Endpoint } from '../endpoint.ts';

export const workspaces = {
  listWorkspaces: {
    method: 'GET',
    path: '/api/workspaces',
    summary: 'List your own workspaces, oldest first, and then those that you are a member of',
    access: 'user',
    takesApiKey: true,
    lambda: 'workspaces',
    input: z.object({}),
    output: z.object({ workspaces: z.array(Workspace) }),
    needs: [],
  },
  createWorkspace: {
    method: 'POST',
    path: '/api/workspaces',
    summary: 'Create a workspace',
    access: 'user',
    lambda: 'workspaces',
    input: z.object({
      name: WorkspaceName,
      color: WorkspaceColor.default(DEFAULT_WORKSPACE.color),
    }),
    output: Workspace,
    status: 201,
    needs: [],
  },
  updateWorkspace: {
    method: 'PATCH',
    path: '/api/workspaces/{id}',
    summary: "Change a workspace's name, colour or settings. What is left out stays the same",
    access: 'user',
    role: 'owner',
    lambda: 'workspaces',
    input: z.object({
      id: Id,
      name: WorkspaceName.optional(),
      color: WorkspaceColor.optional(),
      free_space_on_completion: z.boolean().optional(),
    }),
    output: Workspace,
    needs: [],
  },
  getVocabulary: {
    method: 'GET',
    path: '/api/workspaces/{id}/vocabulary',
    summary: "Get the names and terms that a workspace's files are transcribed with",
    access: 'user',
    role: 'viewer',
    lambda: 'workspaces',
    input: z.object({ id: Id }),
    output: z.object({ terms: Vocabulary }),
    needs: [],
  },
  setVocabulary: {
    method: 'PUT',
    path: '/api/workspaces/{id}/vocabulary',
    summary: "Replace a workspace's vocabulary",
    access: 'user',
    role: 'editor',
    lambda: 'workspaces',
    input: z.object({
      id: Id,
      terms: Vocabulary,
      based_on: Vocabulary.optional().describe(
        'The list that you edited. What has been added or removed since then stays so.',
      ),
    }),
    output: z.object({ terms: Vocabulary }),
    needs: [],
  },
} as const satisfies Record<string, Endpoint>;
