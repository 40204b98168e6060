import { readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Runtime } from '#lambdas/runtime/runtime.ts';
import { accessKeySecret } from '#local/data-folder.ts';
import { newestMail } from '#local/mail/mailbox.ts';
import { localDeployment } from './deployment.ts';
import { TEST_MODEL } from './model.ts';
import { startServer } from './server.ts';
import { signUp, type SignUpOptions } from './user.ts';

export type App = Awaited<ReturnType<typeof startApp>>;

interface AppOptions {
  model?: string;
  /** Such as `CUEWRIGHT_MAX_RUNNING_JOBS`. Unless it is set here, nobody becomes an admin. */
  env?: Record<string, string>;
  /** What the data folder starts with, by path. */
  files?: Record<string, Uint8Array>;
  /** Where the data folder is made. */
  parentFolder?: string;
}

/** The whole app in a process and a data folder of its own, with nothing mocked. */
export async function startApp(options: AppOptions = {}) {
  const { model = TEST_MODEL, env, files = {}, parentFolder = tmpdir() } = options;
  const dataDir = await mkdtemp(join(parentFolder, 'cuewright-test-'));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(dataDir, path)), { recursive: true });
    await writeFile(join(dataDir, path), content);
  }
  const start = (port: string) =>
    startServer(['--port', port, '--data-dir', dataDir, '--model', model], {
      CUEWRIGHT_FIRST_ADMIN: '',
      ...env,
    });
  const environment = (): Record<string, string> =>
    JSON.parse(readFileSync(join(dataDir, 'environment.json'), 'utf8'));

  let server = await start('0');
  let runtime = new Runtime(environment());
  const { origin } = server;

  const app = {
    origin,
    dataDir,
    get server() {
      return server;
    },
    /** For calling `lambdas/store/` directly: to look at what is stored, or to set a scene. */
    get runtime() {
      return runtime;
    },
    /** With every setting and every right. */
    environment,

    /** A function's own settings and key, for calling it here by `handler.withEnvironment`. */
    async environmentOf(entry: string) {
      const { id, properties } = (await localDeployment())
        .all('AWS::Lambda::Function', z.any())
        .find((each) => each.properties.Handler === `${entry}.handler`);
      const isOwn = (name: string) =>
        name in properties.Environment.Variables || /^(AWS|PUBLIC|POWERTOOLS)_/.test(name);
      const secret = readFileSync(join(dataDir, 'secret'), 'utf8');
      return {
        ...Object.fromEntries(Object.entries(environment()).filter(([name]) => isOwn(name))),
        AWS_ACCESS_KEY_ID: id,
        AWS_SECRET_ACCESS_KEY: accessKeySecret(secret, id),
      };
    },

    async latestMail(address: string) {
      const mail = await newestMail(join(dataDir, 'mail'), address);
      if (!mail) throw new Error(`No mail was sent to ${address}`);
      return mail;
    },

    /** Starts it again at the same address. With SIGKILL, that is after a crash. */
    async restart(signal?: NodeJS.Signals) {
      await server.stop(signal);
      server = await start(new URL(origin).port);
      runtime = new Runtime(environment());
    },

    async stop() {
      await server.stop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
  return Object.assign(app, { signUp: (options?: SignUpOptions) => signUp(app, options) });
}
