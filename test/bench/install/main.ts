// npm run bench:install. Installs the package as a user would, from a tarball and from the last
// commit, and uses it. It downloads the packages twice, which is why `npm test` leaves it out.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '#bin/setup/paths.js';
import { Runtime } from '#lambdas/runtime/runtime.ts';
import { newestMail } from '#local/mail/mailbox.ts';
import { fixture } from '#test/support/fixture.ts';
import { TEST_MODEL } from '#test/support/model.ts';
import { signUp } from '#test/support/user.ts';

/** `npm run` passes on the project's .npmrc in these, and a user wouldn't have it. */
const FROM_THE_PROJECT = /^npm_config_(ignore_scripts|local_prefix|save_exact|omit_lockfile)/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !FROM_THE_PROJECT.test(name)),
);

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

async function useServer(cwd: string) {
  const args = ['cuewright', '--port', '0', '--model', TEST_MODEL];
  const server = spawn('npx', args, {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'close');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), exited]);
    const [, origin] = /ready at (\S+)/.exec(line) ?? assert.fail("It didn't start");

    const page = await (await fetch(origin)).text();
    const styles = await (await fetch(origin + /\/assets\/[^"]+\.css/.exec(page)[0])).text();
    assert.match(styles, /\.min-h-dvh/);

    const latestMail = (address) => newestMail(join(cwd, 'cuewright-data/mail'), address);
    const environment = readFileSync(join(cwd, 'cuewright-data/environment.json'), 'utf8');
    const runtime = new Runtime(JSON.parse(environment));
    const user = await signUp({ origin, runtime, latestMail });
    assert.equal((await user.transcribe(fixture('speech.mp3'))).status, 'completed');
  } finally {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await exited;
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'cuewright-bench-'));
try {
  const tarball = run(projectRoot, 'npm', 'pack', '--silent', '--pack-destination', scratch).trim();
  const sources = { tarball: join(scratch, tarball), git: `git+${pathToFileURL(projectRoot)}` };

  for (const [name, source] of Object.entries(sources)) {
    const cwd = join(scratch, name);
    mkdirSync(cwd);
    run(cwd, 'npm', 'install', '--prefix', '.', '--loglevel=error', source);
    const text = run(
      cwd,
      'npx',
      'cuewright',
      'transcribe',
      fixture('speech.mp3'),
      '--model',
      TEST_MODEL,
    );
    assert.match(text, /morning train/i);
    await useServer(cwd);
    assert.ok(existsSync(join(cwd, 'cuewright-data/format-version')));
    console.log(`From ${name}: it installs, transcribes and serves.`);
    rmSync(cwd, { recursive: true });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
