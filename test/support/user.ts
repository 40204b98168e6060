import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CognitoIdentityProvider } from '@aws-sdk/client-cognito-identity-provider';
import { decodeJwt } from 'jose';
import { createApiClient } from '#core/api/client.ts';
import type { Request } from '#core/api/contract.ts';
import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import { SiteConfig } from '#core/api/site-config.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { Transcript } from '#core/transcript/model.ts';
import { executionOf } from '#lambdas/domain/transcription/speech-lane.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { executionState } from '#lambdas/services/step-functions.ts';
import { changeProfile } from '#lambdas/store/profiles.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import './quiet-sdk.ts';

export type User = Awaited<ReturnType<typeof signUp>>;

export interface SignUpOptions {
  plan?: 'free' | 'pro' | 'enterprise';
}

interface Site {
  origin: string;
  runtime: Runtime;
  latestMail: (address: string) => Promise<{ text: string }>;
}

const PASSWORD = 'correct horse';
const PATIENCE_MS = 150_000;

/** Asks until there is an answer that isn't false or missing. */
export async function eventually<Value>(
  ask: () => Promise<Value | false | undefined> | Value | false | undefined,
): Promise<Value> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer !== false && answer !== undefined) return answer;
    await sleep(100);
  }
  throw new Error(`This never came true: ${ask.toString()}`);
}

export async function userPoolOf({ origin }: Site) {
  const config = SiteConfig.parse(await (await fetch(`${origin}/config.json`)).json());
  const cognito = new CognitoIdentityProvider({
    region: config.region,
    endpoint: config.userPoolEndpoint,
    credentials: { accessKeyId: 'none', secretAccessKey: 'none' },
  });
  return { cognito, ClientId: config.userPoolClientId };
}

export async function signInAs(site: Site, email: string, password = PASSWORD) {
  const { cognito, ClientId } = await userPoolOf(site);
  const { AuthenticationResult: tokens } = await cognito.initiateAuth({
    ClientId,
    AuthFlow: 'USER_PASSWORD_AUTH',
    AuthParameters: { USERNAME: email, PASSWORD: password },
  });
  return {
    token: tokens?.AccessToken ?? '',
    idToken: tokens?.IdToken ?? '',
    refreshToken: tokens?.RefreshToken,
  };
}

/** A new account that is confirmed and signed in, by the calls that a browser makes. */
export async function signUp(site: Site, { plan = 'free' }: SignUpOptions = {}) {
  const { cognito, ClientId } = await userPoolOf(site);
  const email = `user-${randomUUID().slice(0, 8)}@example.com`;
  const account = { ClientId, Username: email };

  await cognito.signUp({ ...account, Password: PASSWORD });
  const [ConfirmationCode] = /\b\d{6}\b/.exec((await site.latestMail(email)).text) ?? [];
  await cognito.confirmSignUp({ ...account, ConfirmationCode });

  const signIn = () => signInAs(site, email);
  const { token, idToken } = await signIn();
  const id = decodeJwt(token).sub ?? '';
  const user = { id, email, password: PASSWORD, token, idToken, signIn, ...actionsAs(site, token) };
  if (plan !== 'free') {
    await user.api('getProfile', {});
    const paid = { plan_type: plan, plan_end: '2999-01-01T00:00:00.000Z' };
    await changeProfile(site.runtime, id, (profile) => ({ ...profile, ...paid }));
  }
  return user;
}

export function actionsAs(site: Site, token: string) {
  const api = createApiClient({ origin: site.origin, getToken: () => Promise.resolve(token) });

  /** Makes the record, which stays `uploading`. */
  async function start(choices: Partial<NewTranscription> = {}) {
    const request: Request<'startTranscription'> = { fileName: 'talk.mp3', ...choices };
    return (await api('startTranscription', request)).transcription;
  }

  /** Sends the parts that are missing, or only those named. */
  async function sendParts(id: string, content: Uint8Array, only?: number[]) {
    const { partSize, partCount, uploadedParts } = await api('beginUpload', {
      id,
      size: content.length,
    });
    const all = Array.from({ length: partCount }, (_, index) => index + 1);
    for (const number of only ?? all.filter((part) => !uploadedParts.includes(part))) {
      const { parts } = await api('signUploadParts', { id, partNumbers: [number] });
      const body = content.slice((number - 1) * partSize, number * partSize);
      const response = await fetch(parts[0]?.url ?? '', { method: 'PUT', body });
      if (!response.ok) throw new Error(await response.text());
    }
  }

  /** Takes a path or the content itself, and returns once the file is queued. */
  async function upload(file: string | Uint8Array, choices: Partial<NewTranscription> = {}) {
    const isPath = typeof file === 'string';
    const { id } = await start({ ...(isPath && { fileName: basename(file) }), ...choices });
    await sendParts(id, isPath ? await readFile(file) : file);
    return api('completeUpload', { id });
  }

  function waitFor(id: string, isSo: (record: Transcription) => boolean) {
    return eventually(async () => {
      const record = await api('getTranscription', { id });
      return isSo(record) && record;
    });
  }

  /** Quota, totals and leftovers follow the status, so this waits for the pipeline to end too. */
  async function finished({ id }: { id: string }) {
    const record = await waitFor(id, ({ status }) => !isActive(status));
    const stored = await getRecord(site.runtime, record);
    await eventually(
      async () =>
        !stored || (await executionState(site.runtime, executionOf(stored))) !== 'running',
    );
    return record;
  }

  async function transcriptOf({ id }: { id: string }, revision?: number) {
    const { url } = await api('getTranscript', { id, revision });
    return Transcript.parse(await (await fetch(url)).json());
  }

  const transcribe = async (...what: Parameters<typeof upload>) => finished(await upload(...what));
  return { api, start, sendParts, upload, waitFor, finished, transcribe, transcriptOf };
}
