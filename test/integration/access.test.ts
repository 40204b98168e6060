import { describe, expect, it } from 'vitest';
import { createApiClient, encodeRequest } from '#core/api/client.ts';
import { contract } from '#core/api/contract.ts';
import { type Endpoint, pathParameters } from '#core/api/endpoint.ts';
import { presetFor } from '#core/captions/presets.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import { getApiKeys } from '#lambdas/store/api-keys.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { openSocket } from '#test/support/sockets.ts';
import { expectRefusal, jobEnd, useApp } from './support/harness.ts';

const app = await useApp({ env: { CUEWRIGHT_ALLOWED_PRIVATE_HOSTS: '127.0.0.1' } });
const [owner, other] = await Promise.all([app.signUp(), app.signUp()]);
const workspace = await owner.api('createWorkspace', { name: 'Private' });
const folder = await owner.api('createFolder', { id: workspace.id, name: 'Drafts' });
const place = { workspaceId: workspace.id, folderId: folder.id };
const secret = await seedTranscription(app, owner, { ...place, text: 'The safe code is nine.' });
const steps = [{ id: 'one', type: 'tag' as const, tags: ['secret'] }];
const automation = await owner.api('createAutomation', { name: 'Private', steps });
const key = await owner.api('createApiKey', { name: 'Private' });
const webhook = await owner.api('createWebhook', { name: 'Private', url: app.origin, events: [] });
const zip = await owner.api('exportZip', { transcriptionIds: [secret.id], formats: ['txt'] });

/** The owner's record of each kind, by the start of the paths that name one. */
const OWNED: Record<string, { id: string }> = {
  workspaces: workspace,
  automations: automation,
  webhooks: webhook,
  'api-keys': key,
  'zip-exports': zip,
  'service-jobs': zip,
};

const endpoints = Object.entries<Endpoint>(contract);
const as = (token: string) =>
  createApiClient({ origin: app.origin, getToken: () => Promise.resolve(token) });

function send(endpoint: Endpoint, request: object, token?: string) {
  const { path, body } = encodeRequest(endpoint, request);
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return fetch(app.origin + path, { method: endpoint.method, body, headers });
}

/** Enough for each route that names a record to get as far as looking for it. */
const FIELDS = {
  folderId: folder.id,
  revision: 1,
  baseRevision: 1,
  token: 'x'.repeat(32),
  name: 'Mine',
  original_filename: 'Mine',
  terms: [],
  speakerId: 's1',
  speaker_count: 2,
  size: 1,
  bytes: 1,
  partNumbers: [1],
  format: 'srt',
  language: 'de',
  label: 'Mine',
  preset: { ...presetFor('default', 'en'), name: 'custom', label: 'Mine' },
  look: { ...USUAL_LOOK, name: 'Mine' },
  clip: { id: 'mine', name: 'Mine' },
  contentType: 'image/png',
  base64: 'AAAA',
  userId: owner.id,
  plan_type: 'pro',
  steps,
  automationId: automation.id,
  question: 'What is the code?',
  anchor: { first: { id: 0, text: 'The', ms: 0 }, last: { id: 0, text: 'The', ms: 0 }, quote: '' },
  text: 'Mine',
  is_resolved: true,
  chapters: [],
  part: 'summary',
  pseudonyms: [],
  email: 'mine@example.com',
  role: 'editor',
  url: app.origin,
};

/** Any parameter of a path that has no value above is given the id of the owner's record. */
function requestFor(endpoint: Endpoint) {
  const { id } = OWNED[endpoint.path.split('/')[2] ?? ''] ?? secret;
  const inPath = Object.fromEntries(pathParameters(endpoint).map((name) => [name, id]));
  const start = endpoint === contract.createVersion ? 'copy' : undefined;
  const state = endpoint === contract.tellPresence ? 'here' : undefined;
  return { ...inPath, ...FIELDS, start, state, ...(endpoint.method === 'POST' && { edits: [] }) };
}

describe('a second user', () => {
  const named = endpoints.filter(([, { path, access }]) => path.includes('{') && access === 'user');

  it.each(named)('gets 404 from %s', async (_name, endpoint) => {
    const response = await send(endpoint, requestFor(endpoint), other.token);
    expect([response.status, await response.json()]).toMatchObject([404, { code: 'NOT_FOUND' }]);
  });

  it('can neither reach it by a function call nor enter its workspace', async () => {
    const transcriptionId = secret.id;
    for (const call of [
      () => other.api('deleteTranscription', { transcriptionId }),
      () => other.api('startTranscription', { transcriptionId, upload_error: 'no' }),
      () => other.api('deleteWorkspace', { workspaceId: workspace.id }),
      () => other.api('listTranscriptions', place),
      () => other.api('listMatchingIds', place),
      () => other.api('searchSpeech', { ...place, query: 'safe' }),
      () => other.start(place),
      () => other.start({ folderId: folder.id }),
    ]) {
      await expectRefusal(call(), 'NOT_FOUND');
    }
    expect((await other.api('searchSpeech', { query: 'safe' })).results).toEqual([]);
  });

  it('changes nothing and gets nothing by a bulk call', async () => {
    const transcriptionIds = [secret.id];
    const { workspaces } = await other.api('listWorkspaces', {});
    const workspaceId = workspaces[0]?.id ?? '';
    await other.api('bulkAddTags', { transcriptionIds, tagsToAdd: ['mine'] });
    await other.api('moveTranscriptions', { transcriptionIds, workspaceId });
    await other.api('bulkDeleteTranscriptions', { transcriptionIds });
    const job = await other.api('exportZip', { transcriptionIds, formats: ['txt'] });

    expect((await jobEnd(other, job)).status).toBe('failed');
    expect(await owner.api('getTranscription', secret)).toMatchObject({
      tags: [],
      status: 'completed',
      workspace_id: workspace.id,
    });
  });

  it('is refused by storage without a signature for that very object', async () => {
    const own = await seedTranscription(app, other);
    const signed = (await other.api('getOriginal', own)).url;
    const aimedAtSecret = signed.replace(own.file_url, secret.file_url);
    const bucket = signed.slice(0, signed.indexOf(own.file_url));

    expect((await fetch(signed)).status).toBe(200);
    for (const [url, method] of [
      [aimedAtSecret, 'GET'],
      [aimedAtSecret, 'DELETE'],
      [bucket + secret.file_url, 'GET'],
      [bucket + secret.file_url, 'PUT'],
      [`${bucket}?list-type=2`, 'GET'],
      [signed, 'PUT'],
    ] as const) {
      expect((await fetch(url, { method })).status).toBe(403);
    }
  });
});

describe('a caller', () => {
  const [header, payload] = owner.token.split('.');
  const forged = [header, payload, other.token.split('.')[2]].join('.');

  async function expectFromEach(
    access: Endpoint['access'][],
    token: string | undefined,
    status: number,
  ) {
    const routes = endpoints.filter(([, endpoint]) => access.includes(endpoint.access));
    expect(routes).not.toEqual([]);
    for (const [name, endpoint] of routes) {
      const response = await send(endpoint, requestFor(endpoint), token);
      expect([name, response.status]).toEqual([name, status]);
    }
  }

  it.each([
    ['no token', undefined],
    ['a forged token', forged],
    ['an ID token', owner.idToken],
    ['nonsense', 'nonsense'],
    ['a key that was never made', `${key.secret.slice(0, -8)}00000000`],
  ])('with %s gets 401 from every route that is not public', (_what, token) =>
    expectFromEach(['user', 'admin'], token, 401),
  );

  it("who isn't an admin gets 403 from every route for admins", () =>
    expectFromEach(['admin'], owner.token, 403));

  it('is refused after signing out, until signing in again', async () => {
    const user = await app.signUp();
    await user.api('signOut', {});
    await expectRefusal(user.api('getProfile', {}), 'NOT_AUTHENTICATED');
    expect((await as((await user.signIn()).token)('getProfile', {})).email).toBe(user.email);
  });

  it('is refused once disabled', async () => {
    const user = await app.signUp({ plan: 'pro' });
    await changeProfile(app.runtime, user.id, (profile) => ({ ...profile, disabled: true }));
    await expectRefusal(user.api('getProfile', {}), 'FORBIDDEN');
  });

  it('opens one socket with a ticket', async () => {
    const { ticket } = await owner.api('createSocketTicket', {});
    (await openSocket(app, ticket)).close();
    await expect(openSocket(app, ticket)).rejects.toThrow('401');
    await expect(openSocket(app, '')).rejects.toThrow('401');
  });

  it.each([
    ['{', /JSON object/],
    ['[]', /JSON object/],
    ['{}', /^File name is missing/],
    ['{"fileName":"a.mp3","language":"klingon"}', /language code/],
    ['{"fileName":"a","fileExt":"../x"}', /extension/],
  ])('is told what is wrong with the body %s', async (body, error) => {
    const response = await fetch(`${app.origin}/api/functions/start-transcription`, {
      method: 'POST',
      headers: { authorization: `Bearer ${owner.token}` },
      body,
    });
    expect(response.status).toBe(400);
    expect(await response.json()).toMatchObject({
      success: false,
      error: expect.stringMatching(error),
    });
  });
});

describe('an API key', () => {
  const closed = endpoints.filter(
    ([, { access, takesApiKey }]) => access !== 'public' && !takesApiKey,
  );

  async function userWithKey() {
    const user = await app.signUp();
    const made = await user.api('createApiKey', { name: 'Script' });
    return { user, made, withKey: as(made.secret) };
  }

  it('is taken by no route for the account, billing, admins or integrations', () => {
    const guarded = endpoints.filter(
      ([, { access, lambda }]) =>
        access === 'admin' || (access === 'user' && /account|billing|integrations/.test(lambda)),
    );
    expect(closed).toEqual(expect.arrayContaining(guarded));
  });

  it('gets 403 from every route that takes none', async () => {
    for (const [name, endpoint] of closed) {
      const response = await send(endpoint, requestFor(endpoint), key.secret);
      expect([name, response.status, await response.json()]).toMatchObject([
        name,
        403,
        { error: expect.stringContaining('API key') },
      ]);
    }
  });

  it('is marked in the OpenAPI document on just the routes that take it', async () => {
    const { paths } = JSON.parse(JSON.stringify(await owner.api('getOpenApi', {})));
    for (const [name, { path, method, takesApiKey = false }] of endpoints) {
      const security = JSON.stringify(paths[path][method.toLowerCase()].security);
      expect([name, security.includes('apiKey')]).toEqual([name, takesApiKey]);
    }
  });

  it("reaches its owner's files and exports, but not another's, or the account's export", async () => {
    const { user, made, withKey } = await userWithKey();
    const own = await seedTranscription(app, user);
    expect(made.last_used_at).toBeNull();
    const job = await withKey('exportZip', { transcriptionIds: [own.id], formats: ['srt'] });
    expect((await withKey('getZip', await jobEnd(user, job))).fileName).toMatch(/\.zip$/);

    await expectRefusal(withKey('getTranscription', secret), 'NOT_FOUND');
    const everything = await jobEnd(user, await user.api('exportAccount', {}));
    await expectRefusal(withKey('getZip', everything), 'NOT_FOUND');

    expect((await user.api('listApiKeys', {})).keys[0]?.last_used_at).toEqual(expect.any(String));
    expect(JSON.stringify(await getApiKeys(app.runtime, user.id))).not.toContain(made.secret);
  });

  it('outlives signing out, and stops with a disabled account, a deleted one or revoking', async () => {
    const { user, made, withKey } = await userWithKey();
    const change = (fields: object) =>
      changeProfile(app.runtime, user.id, (profile) => ({ ...profile, ...fields }));
    await user.api('signOut', {});
    expect((await withKey('listWorkspaces', {})).workspaces).toHaveLength(1);

    await change({ disabled: true });
    await expectRefusal(withKey('listWorkspaces', {}), 'FORBIDDEN', /disabled/);
    await change({ disabled: false, deletion_job: 'job' });
    await expectRefusal(withKey('listWorkspaces', {}), 'NOT_AUTHENTICATED');

    await change({ deletion_job: undefined });
    await as((await user.signIn()).token)('revokeApiKey', made);
    await expectRefusal(withKey('listWorkspaces', {}), 'NOT_AUTHENTICATED', /revoked/);
  });
});
