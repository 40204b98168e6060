// For every route of the contract, a request that succeeds, with whatever it needs made first.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll } from 'vitest';
import { contract, type EndpointName } from '#core/api/contract.ts';
import { presetFor } from '#core/captions/presets.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import { DEFAULT_LIMITS } from '#core/plans/limits.ts';
import { isOver } from '#core/records/automation-run.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import { ALLOW_LOOPBACK } from '#test/support/automation-receiver.ts';
import { fixture } from '#test/support/fixture.ts';
import { startModel } from '#test/support/loopback-model.ts';
import { startStripe } from '#test/support/loopback-stripe.ts';
import { seedConversation, seedTranscription } from '#test/support/seed.ts';
import { startTranslate } from '#test/support/translate.ts';
import { eventually, type User } from '#test/support/user.ts';
import { blockLane, jobEnd, useApp } from './harness.ts';
import { webServer } from './web-server.ts';

const MP3 = readFileSync(fixture('speech.mp3'));
const GIF = Buffer.from('GIF89a\x01\0\x01\0\0\0\0;').toString('base64');
const steps = [{ id: 'one', type: 'export' as const, formats: ['srt' as const] }];
const FEED = '<rss><channel><item><enclosure url="/one.mp3"/></item></channel></rss>';
const EDGE = { id: 0, text: 'One', ms: 200 };
const ANCHOR = { first: EDGE, last: EDGE, quote: 'One' };
const unique = () => `n${randomUUID().slice(0, 8)}`;

/** Makes what a request needs, as the user who will send it. */
type Maker = (user: User) => object | Promise<object>;

/** These end or use up something of the account, so each time they get a new one, on the free plan. */
const WITH_A_NEW_ACCOUNT = new Set<EndpointName>([
  'signOut',
  'deleteAccount',
  'changePassword',
  'startCheckout',
  'openPortal',
  'updateSubscription',
  'importLink',
  'acceptInvitation',
  'leaveWorkspace',
]);

export async function useEveryRoute() {
  const [stripe, model, translate] = await Promise.all([
    startStripe(),
    startModel(),
    startTranslate(),
  ]);
  const host = await webServer((response, { path }) => response.end(path === '/feed' ? FEED : MP3));
  const env = { ...model.env, ...translate.env, ...ALLOW_LOOPBACK, CUEWRIGHT_FIRST_ADMIN: '*' };
  const app = await useApp({ env: { ...env, ...stripe.env } });
  afterAll(() => [model.stop, translate.stop, host.close].forEach((stop) => stop()));

  const admin = await app.signUp({ plan: 'pro' });
  await blockLane(app, 'speech', await admin.start());
  await blockLane(app, 'renders');
  await admin.api('setUploadLimits', {
    ...DEFAULT_LIMITS.pro,
    daily_render_limit: 200,
    max_members: 100,
  });

  const file = async (user: User) => {
    const { id, workspace_id } = await seedTranscription(app, user, {
      text: 'One two. Three four.',
    });
    return { id, baseRevision: 1, workspaceId: workspace_id, transcriptionIds: [id] };
  };
  const workspace = async ({ api }: User) => ({
    id: (await api('createWorkspace', { name: unique() })).id,
    name: unique(),
  });
  const folder = async (user: User) => {
    const own = await workspace(user);
    return { ...own, folderId: (await user.api('createFolder', { ...own, name: 'Old' })).id };
  };
  const begun = async (user: User) => {
    const { id } = await user.start();
    await user.api('beginUpload', { id, size: MP3.length });
    return { id, size: MP3.length, partNumbers: [1] };
  };
  const queued = async (user: User) => ({ id: (await user.upload(MP3)).id, userId: user.id });
  const zip = async (user: User) =>
    jobEnd(user, await user.api('exportZip', { ...(await file(user)), formats: ['srt'] }));
  const named = async (user: User) => {
    const { id, workspace_id } = await seedConversation(app, user, [0, 1, 0, 1, 0, 1], {
      workspaceId: (await workspace(user)).id,
    });
    const [first, ...others] = (await user.transcriptOf({ id })).speakers;
    const edits = [{ type: 'details', speakers: [{ ...first, name: 'Ada' }, ...others] }];
    await user.api('saveTranscript', { id, baseRevision: 1, edits });
    return { id, workspace_id, baseRevision: 2, speakerId: first.id };
  };
  const voice = async (user: User) => {
    const own = await named(user);
    return { ...own, voiceId: (await user.api('rememberVoice', own)).voices[0].id };
  };
  const translated = async (user: User) => {
    const request = { ...(await file(user)), language: 'de' };
    await user.api('translateTranscript', request);
    return request;
  };
  const shared = async (user: User) => {
    const { id } = await file(user);
    return { id, token: (await user.api('createShareLink', { id })).token };
  };
  const guest = async (user: User) => {
    const { id } = await file(user);
    const { token } = await user.api('createShareLink', { id, access: 'correct' });
    return { token, name: 'A guest', anchor: ANCHOR, text: 'Why?', baseRevision: 1, edits: [] };
  };
  const mark = async (user: User) => {
    const { id } = await file(user);
    const markId = (await user.api('createMark', { id, anchor: ANCHOR })).id;
    return { id, markId, text: 'Why?', is_resolved: true };
  };
  /** All of these are to the admin's first workspace, since an account has only a hundred. */
  const invited = async (user: User) => {
    const { id } = (await admin.api('listWorkspaces', {})).workspaces[0];
    const invitee = user === admin ? await app.signUp() : user;
    const { token } = await admin.api('inviteMember', { id, email: invitee.email, role: 'viewer' });
    return { id, token, userId: invitee.id, role: 'editor', invitee };
  };
  const joined = async (user: User) => {
    const { invitee, ...request } = await invited(user);
    await invitee.api('acceptInvitation', request);
    return request;
  };
  const invitation = async (user: User) => ({ ...(await invited(user)), invitee: undefined });
  const render = async (user: User) => {
    const { id } = await file(user);
    return { id, renderId: (await user.api('startRender', { id })).id };
  };
  const automation = ({ api }: User, own = steps) =>
    api('createAutomation', { name: unique(), steps: own, triggers: [] });
  const run = async (user: User, own = steps) => {
    const { id } = await file(user);
    const automationId = (await automation(user, own)).id;
    const runId = (await user.api('runAutomation', { id, automationId })).id;
    const ended = await eventually(async () => {
      const latest = await user.api('getRun', { id, runId });
      return isOver(latest.status) && latest;
    });
    return { id, runId, fileId: ended.steps[0].output?.files?.[0].id };
  };
  const newWebhook = () => ({ name: unique(), url: host.origin, events: [] });
  const webhook = async ({ api }: User) => {
    for (const old of (await api('listWebhooks', {})).webhooks) await api('deleteWebhook', old);
    return { id: (await api('createWebhook', newWebhook())).id, name: 'Renamed' };
  };
  const newPost = () => {
    const text = { title: 'A post', summary: '', markdown: 'Text.' };
    return { ...text, id: unique(), slug: unique(), is_published: true, baseRevision: 0 };
  };
  const post = () => admin.api('savePost', newPost());
  const newMessage = () => ({ name: 'A', email: `${unique()}@example.com`, message: 'Hello.' });
  const newReview = { author: 'A test', rating: 4, text: 'Written by a test.' };
  const somebody = async () => {
    const user = await app.signUp();
    await user.api('writeReview', newReview);
    const { reviews } = await admin.api('getInbox', {});
    const { created_at } = reviews.find(({ user_id }) => user_id === user.id);
    return { userId: user.id, created_at };
  };
  const subscribed = async ({ api }: User) => {
    const { url } = await api('startCheckout', { plan_type: 'pro' });
    await stripe.notify(app.origin, stripe.pay(url));
    return { auto_renew: false };
  };
  const podcast = async (user: User) => {
    const [{ id }] = (await user.api('listWorkspaces', {})).workspaces;
    const request = { id, url: `${host.origin}/feed` };
    return { ...request, podcastId: (await user.api('followPodcast', request)).id };
  };
  const makePrivate = (private_site: boolean) => admin.api('updateAppConfig', { private_site });
  const somebodyInPrivate = async () => {
    const { id: userId } = await app.signUp();
    await makePrivate(true);
    return { userId };
  };
  const plus = (make: Maker, fields: object) => async (user: User) => ({
    ...(await make(user)),
    ...fields,
  });

  const MAKERS: Partial<Record<EndpointName, Maker>> = {
    updateProfile: () => ({ display_name: 'Ada' }),
    deleteAccount: ({ email }) => ({ email }),
    changePassword: ({ password }) => ({
      current_password: password,
      new_password: 'another horse',
    }),
    startCheckout: () => ({ plan_type: 'pro' }),
    openPortal: subscribed,
    updateSubscription: subscribed,
    requestPlan: () => ({ plan_type: 'pro' }),
    createWorkspace: () => ({ name: unique() }),
    setVocabulary: plus(workspace, { terms: ['Cuewright'] }),
    renameFolder: folder,
    deleteFolder: folder,
    startTranscription: () => ({ fileName: 'talk.mp3' }),
    deleteTranscription: async (user) => ({ transcriptionId: (await file(user)).id }),
    bulkDeleteTranscriptions: file,
    bulkAddTags: plus(file, { tagsToAdd: ['one'] }),
    deleteWorkspace: async (user) => ({ workspaceId: (await workspace(user)).id }),
    beginUpload: begun,
    signUploadParts: begun,
    keepUploadAlive: begun,
    async completeUpload(user) {
      const { id } = await user.start();
      await user.sendParts(id, MP3);
      return { id };
    },
    getPlaceInLine: queued,
    cancelTranscription: queued,
    stopTranscription: queued,
    updateTranscription: plus(file, { original_filename: 'Renamed' }),
    searchSpeech: plus(file, { query: 'three' }),
    moveTranscriptions: file,
    exportZip: plus(file, { formats: ['srt'] }),
    getZip: zip,
    getJob: zip,
    saveTranscript: plus(file, {
      edits: [{ type: 'details', speakers: [{ id: 'a', name: 'A' }] }],
    }),
    beginEditsUpload: plus(file, { bytes: 100 }),
    restoreRevision: plus(named, { revision: 1 }),
    exportTranscript: plus(file, { format: 'srt' }),
    relabelSpeakers: plus(named, { speaker_count: 1 }),
    rememberVoice: named,
    suggestNames: voice,
    dismissSuggestion: voice,
    async forgetVoice(user) {
      const { workspace_id, voiceId } = await voice(user);
      return { id: workspace_id, voiceId };
    },
    translateTranscript: plus(file, { language: 'de' }),
    deleteTranslation: translated,
    createVersion: plus(file, { name: 'Condensed', language: 'en', start: 'copy' }),
    savePreset: plus(workspace, {
      preset: { ...presetFor('default', 'en'), name: 'custom', label: 'A client' },
    }),
    deletePreset: plus(workspace, { label: 'A client' }),
    saveLook: plus(workspace, { look: { ...USUAL_LOOK, name: 'Ours' } }),
    saveClip: plus(file, { clip: { id: 'one', name: 'One' } }),
    deleteClip: plus(file, { clipId: 'one' }),
    setBackdrop: plus(file, { contentType: 'image/png', base64: GIF }),
    getRender: render,
    deleteRender: render,
    async getThumbnails(user) {
      const { id } = await file(user);
      await changeRecord(app.runtime, { user_id: user.id, id }, (now) => ({
        ...now,
        has_thumbnail: true,
      }));
      return { ids: id };
    },
    revokeShareLink: shared,
    getShared: shared,
    saveGuestCorrection: guest,
    listGuestMarks: guest,
    createGuestMark: guest,
    async addGuestComment(user) {
      const request = await guest(user);
      return { ...request, markId: (await user.api('createGuestMark', request)).id };
    },
    createMark: plus(file, { anchor: ANCHOR }),
    addComment: mark,
    resolveMark: mark,
    deleteMark: plus(file, { markId: 'gone' }),
    setChapters: plus(file, { chapters: [{ startMs: 0, title: 'Counting' }] }),
    writeOutline: plus(file, { part: 'summary' }),
    setPseudonyms: plus(workspace, { pseudonyms: [{ name: 'Ada', pseudonym: 'P1' }] }),
    async getSilencedSound(user) {
      const own = await file(user);
      await user.api('setPseudonyms', {
        id: own.workspaceId,
        pseudonyms: [{ name: 'Ada', pseudonym: 'P1' }],
      });
      return own;
    },
    inviteMember: plus(workspace, { email: 'ada@example.com', role: 'viewer' }),
    revokeInvitation: invitation,
    getInvitation: invitation,
    acceptInvitation: invitation,
    setMemberRole: joined,
    removeMember: joined,
    leaveWorkspace: joined,
    tellPresence: plus(file, { state: 'here' }),
    setLanguageModel: () => ({
      model: 'loopback',
      url: model.env.CUEWRIGHT_LANGUAGE_MODEL_URL,
      context: 8192,
    }),
    createAutomation: () => ({ name: unique(), steps, triggers: [] }),
    getAutomation: automation,
    replaceAutomation: automation,
    deleteAutomation: automation,
    runAutomation: async (user) => ({
      ...(await file(user)),
      automationId: (await automation(user)).id,
    }),
    previewSteps: plus(file, { steps }),
    getRun: run,
    getRunFile: run,
    retryRun: (user) => run(user, [{ id: 'one', type: 'translate', language: 'xx' }]),
    askQuestion: plus(file, { question: 'What is counted?' }),
    async getReply(user) {
      const { id } = await file(user);
      return { id, ...(await user.api('askQuestion', { id, question: 'What is counted?' })) };
    },
    previewLink: () => ({ url: `${host.origin}/talk.mp3` }),
    importLink: () => ({ url: `${host.origin}/talk.mp3` }),
    followPodcast: podcast,
    checkPodcast: podcast,
    unfollowPodcast: podcast,
    inviteToSite: () => ({ email: `${unique()}@example.com` }),
    revokeSiteInvitation: () => admin.api('inviteToSite', { email: `${unique()}@example.com` }),
    createPasswordLink: somebodyInPrivate,
    async setPasswordByLink() {
      const request = await somebodyInPrivate();
      const { url } = await admin.api('createPasswordLink', request);
      return { ...request, token: url.split('/').at(-1), new_password: 'another horse' };
    },
    createApiKey: () => ({ name: unique() }),
    async revokeApiKey({ api }) {
      for (const old of (await api('listApiKeys', {})).keys) await api('revokeApiKey', old);
      return api('createApiKey', { name: unique() });
    },
    createWebhook: newWebhook,
    updateWebhook: webhook,
    deleteWebhook: webhook,
    testWebhook: webhook,
    listDeliveries: webhook,
    getPost: post,
    getPostToEdit: post,
    deletePost: post,
    savePost: newPost,
    addPostImage: plus(post, { base64: GIF }),
    async getPostImage() {
      const { id } = await post();
      const { path } = await admin.api('addPostImage', { id, base64: GIF });
      return { id, name: path.split('/').at(-1) };
    },
    sendContactMessage: newMessage,
    async deleteContactMessage() {
      await admin.api('sendContactMessage', newMessage());
      return (await admin.api('getInbox', {})).messages[0];
    },
    writeReview: () => newReview,
    grantPlan: plus(somebody, { plan_type: 'pro' }),
    setDisabled: plus(somebody, { disabled: true }),
    resetTwoFactor: somebody,
    declinePlanRequest: somebody,
    approveReview: somebody,
    deleteReview: somebody,
    setUploadLimits: () => DEFAULT_LIMITS.enterprise,
    updateAppConfig: () => ({ operator_name: 'A test' }),
  };

  /** Without a maker, a route needs only the record that its path names. */
  function makerOf(name: EndpointName): Maker {
    const { path } = contract[name];
    if (path.startsWith('/api/transcriptions/{id}')) return MAKERS[name] ?? file;
    if (path.startsWith('/api/workspaces/{id}')) return MAKERS[name] ?? workspace;
    return MAKERS[name] ?? (() => ({}));
  }

  async function goodRequest(name: EndpointName) {
    await makePrivate(false);
    const user = WITH_A_NEW_ACCOUNT.has(name) ? await app.signUp() : admin;
    return { user, request: await makerOf(name)(user) };
  }
  return { app, admin, stripe, goodRequest };
}
