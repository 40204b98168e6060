// Every route that reaches into a workspace is sent a request that would succeed for its owner.
import { expect, it } from 'vitest';
import { contract, type EndpointName } from '#core/api/contract.ts';
import type { Endpoint } from '#core/api/endpoint.ts';
import { isAtLeast, MemberRole } from '#core/records/roles.ts';
import { changeRoster, writeMembership } from '#lambdas/store/members.ts';
import type { User } from '#test/support/user.ts';
import { useEveryRoute } from './support/good-requests.ts';
import { jobEnd } from './support/harness.ts';

const { app, admin, goodRequest } = await useEveryRoute();
const [viewer, commenter, editor, removed, neighbour] = await Promise.all(
  Array.from({ length: 5 }, () => app.signUp()),
);
const MEMBERS = { viewer, commenter, editor };

const endpoints = Object.entries<Endpoint>(contract);
const seated = new Set<string>();

/** Without invitations, of which an hour allows too few. */
async function seat(owner: User, workspace_id: string, roles: [User, MemberRole][]) {
  const workspace = { user_id: owner.id, workspace_id };
  const joined_at = new Date().toISOString();
  const added = roles.map(([{ id, email }, role]) => ({ id, email, role, joined_at }));
  for (const { id } of added) await writeMembership(app.runtime, id, workspace);
  await changeRoster(app.runtime, workspace, (roster) => ({
    ...roster,
    members: [...roster.members, ...added],
  }));
  seated.add(workspace_id);
}

/** Everybody is put in each of the owner's workspaces, but the neighbour, who has one apart. */
async function requestFor(name: EndpointName) {
  const { user, request } = await goodRequest(name);
  const owner = name === 'leaveWorkspace' ? admin : user;
  const { workspaces } = await owner.api('listWorkspaces', {});
  if (!workspaces.some((each) => each.name === 'Next door')) {
    const { id } = await owner.api('createWorkspace', { name: 'Next door' });
    await seat(owner, id, [[neighbour, 'editor']]);
  }
  for (const { id } of workspaces.filter((each) => !seated.has(each.id))) {
    await seat(owner, id, [
      ...MemberRole.options.map((role) => [MEMBERS[role], role]),
      [removed, 'editor'],
    ]);
    await owner.api('removeMember', { id, userId: removed.id });
  }
  const [{ id }] = workspaces;
  const job =
    name === 'getJob' && (await owner.api('findShots', (await goodRequest('findShots')).request));
  return { workspaceId: id, workspace_id: id, ...request, ...job };
}

/** A call on several files answers 200, and says in its own way what became of them. */
const IN_BULK = {
  bulkAddTags: (answer) => answer.errors[0]?.error,
  bulkDeleteTranscriptions: async (answer, _user, { transcriptionIds: [id] }) => {
    const isKept = await admin.api('getTranscription', { id }).catch(() => false);
    return answer.errors[0]?.error ?? (isKept && 'not found');
  },
  exportZip: async (job, user) => (await jobEnd(user, job)).status === 'failed' && 'not found',
  getThumbnails: ({ thumbnails }) => thumbnails.length === 0 && 'not found',
};

async function outcomeOf(user: User, name: EndpointName, request: object) {
  try {
    const refusal = await IN_BULK[name]?.(await user.api(name, request), user, request);
    if (!(name in IN_BULK)) await user.api(name, request);
    if (!refusal) return 'done';
    return /not found/.test(refusal) ? 'NOT_FOUND' : 'FORBIDDEN';
  } catch (error) {
    return error.code;
  }
}

it('asks for a role on every route that names a workspace or a transcription', () => {
  const reaching = endpoints.filter(
    ([, { access, path, input }]) =>
      access === 'user' &&
      (/^\/api\/(workspaces|transcriptions|automations)\/\{/.test(path) ||
        Object.keys(input.shape ?? {}).some((field) =>
          /^(workspace|transcription)_?Ids?$/i.test(field),
        )),
  );
  expect(reaching.length).toBeGreaterThan(80);
  expect(reaching.filter(([, { role }]) => !role).map(([name]) => name)).toEqual([]);
});

// Whoever leaves is gone for the routes after it.
const guarded = endpoints
  .filter(([, { role }]) => role)
  .sort(([a], [b]) => Number(a === 'leaveWorkspace') - Number(b === 'leaveWorkspace'));

it.each(guarded)(
  '%s serves the roles that it names, and nobody else',
  async (name, { role: needed, method }) => {
    let request = await requestFor(name);
    const outcomes = {
      removed: await outcomeOf(removed, name, request),
      neighbour: await outcomeOf(neighbour, name, request),
    };
    const expected = { removed: 'NOT_FOUND', neighbour: 'NOT_FOUND' };

    let isUsedUp = false;
    for (const role of MemberRole.options) {
      if (isUsedUp) request = await requestFor(name);
      outcomes[role] = await outcomeOf(MEMBERS[role], name, request);
      expected[role] = isAtLeast(role, needed) ? 'done' : 'FORBIDDEN';
      isUsedUp = outcomes[role] === 'done' && method !== 'GET';
    }
    expect(outcomes).toEqual(expected);
  },
);
