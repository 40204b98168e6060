import { beforeAll, describe, expect, it } from 'vitest';
import { seedTranscription } from '#test/support/seed.ts';
import { actionsAs, signInAs, userPoolOf } from '#test/support/user.ts';
import { expectRefusal, useApp } from './support/harness.ts';

const app = await useApp({ env: { CUEWRIGHT_PRIVATE: 'true', CUEWRIGHT_FIRST_ADMIN: '*' } });
const { cognito, ClientId } = await userPoolOf(app);
const get = (path: string) => fetch(app.origin + path);

function signUp(Username: string, invitation?: string) {
  const ClientMetadata = invitation ? { invitation } : undefined;
  return cognito.signUp({ ClientId, Username, Password: 'correct horse', ClientMetadata });
}

async function enter(email: string, invitation?: string) {
  const { UserConfirmed, UserSub: id } = await signUp(email, invitation);
  expect(UserConfirmed).toBe(true);
  return { id, email, ...actionsAs(app, (await signInAs(app, email)).token) };
}

type Person = Awaited<ReturnType<typeof enter>>;
let admin: Person;
const invited = async (email: string) =>
  enter(email, (await admin.api('inviteToSite', { email })).token);

beforeAll(async () => {
  const { config } = await (await get('/api/app-config')).json();
  expect(config).toContainEqual({ key: 'needs_first_account', value: true });
  admin = await enter('first@example.com');
});

describe('a private site', () => {
  it('has no sales pages, and nothing for search engines', async () => {
    const shell = await (await get('/dashboard')).text();
    for (const path of ['/', '/pricing', '/convert-mp3-to-text', '/pages/home.html']) {
      expect(await (await get(path)).text(), path).toBe(shell);
    }
    expect(await (await get('/robots.txt')).text()).toBe('User-agent: *\nDisallow: /\n');
    for (const path of ['/sitemap.xml', '/api/blog/posts', '/api/reviews']) {
      expect((await get(path)).status, path).toBe(404);
    }
    await expectRefusal(admin.api('requestPlan', { plan_type: 'pro' }), 'NOT_FOUND');
  });

  it("stays private whatever Admin's switch says", async () => {
    expect(await admin.api('updateAppConfig', { private_site: false })).toMatchObject({
      private_site: true,
    });
    await expect(signUp('stranger@example.com')).rejects.toThrow(/This site is private/);
  });

  it('gives everyone all the room there is', async () => {
    const relative = await invited('relative@example.com');
    expect(await relative.api('getProfile', {})).toMatchObject({ is_admin: false });
    expect(await relative.api('getUsage', {})).toMatchObject({ isUnlimited: true });
    for (let count = 0; count < 11; count++) {
      await relative.api('beginUpload', { id: (await relative.start()).id, size: 4e9 });
    }
    await expectRefusal(relative.start({ fileSize: 6e9 }), 'FILE_TOO_LARGE', /this site takes/);
  });
});

describe('an invitation', () => {
  it('is for one address, once, until it is taken back or replaced', async () => {
    const email = 'ann@example.com';
    const first = await admin.api('inviteToSite', { email });
    const second = await admin.api('inviteToSite', { email: 'Ann@Example.com' });
    const other = await admin.api('inviteToSite', { email: 'bob@example.com' });
    await admin.api('revokeSiteInvitation', other);
    expect(second.url).toBe(
      `${app.origin}/signup?invitation=${second.token}&email=ann%40example.com`,
    );

    await expect(signUp(email, first.token)).rejects.toThrow(/invitation doesn't work/);
    await expect(signUp(other.email, other.token)).rejects.toThrow(/invitation doesn't work/);
    await expect(signUp('eve@example.com', second.token)).rejects.toThrow(
      /invitation doesn't work/,
    );
    await enter(email, second.token);
    expect((await admin.api('listSiteInvitations', {})).invitations).toEqual([]);
    await expectRefusal(admin.api('inviteToSite', { email }), 'DUPLICATE_NAME');
  });

  it('to a workspace makes an account only if an admin sent it', async () => {
    async function inviteToWorkspace({ api }: Person, email: string) {
      const [{ id }] = (await api('listWorkspaces', {})).workspaces;
      return { id, ...(await api('inviteMember', { id, email, role: 'viewer' })) };
    }
    const { token, email } = await inviteToWorkspace(admin, 'member@example.com');
    const member = await enter(email, token);
    expect(await member.api('acceptInvitation', { token })).toMatchObject({ role: 'viewer' });

    const byMember = await inviteToWorkspace(member, 'friend@example.com');
    const takenBack = await inviteToWorkspace(admin, 'mistake@example.com');
    await admin.api('revokeInvitation', takenBack);
    for (const each of [byMember, takenBack]) {
      await expect(signUp(each.email, each.token)).rejects.toThrow(/invitation doesn't work/);
    }
  });
});

it('sets a password by the latest link, once, and ends every session', async () => {
  const user = await invited('forgetful@example.com');
  const { id } = await seedTranscription(app, user);
  const link = async () => {
    const { url } = await admin.api('createPasswordLink', { userId: user.id });
    return { userId: user.id, token: url.split('/').at(-1), new_password: 'another horse' };
  };
  const [older, latest] = [await link(), await link()];
  await expectRefusal(user.api('setPasswordByLink', older), 'NOT_FOUND');
  await expectRefusal(user.api('setPasswordByLink', { ...latest, userId: admin.id }), 'NOT_FOUND');
  await expectRefusal(
    user.api('setPasswordByLink', { ...latest, new_password: 'short' }),
    'INVALID_REQUEST',
  );

  expect(await user.api('setPasswordByLink', latest)).toEqual({ email: user.email });
  await expectRefusal(user.api('setPasswordByLink', latest), 'NOT_FOUND');
  await expectRefusal(user.api('getProfile', {}), 'NOT_AUTHENTICATED');
  await expect(signInAs(app, user.email)).rejects.toThrow(/Incorrect/);
  const again = actionsAs(app, (await signInAs(app, user.email, 'another horse')).token);
  expect((await again.api('getTranscription', { id })).status).toBe('completed');
});
