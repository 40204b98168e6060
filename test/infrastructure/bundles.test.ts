import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { buildLambdas } from '#bin/build/lambdas.ts';
import { withNativeCode } from '#bin/build/native.ts';
import { BUNDLES } from '#lib/bundles.ts';

const LAMBDA_LIMIT_BYTES = 250 * 1024 * 1024;
const runsLambdasCode = process.platform === 'linux' && process.arch === 'x64';

/** With no settings and a bare event, a function gets as far as its own checks, and no further. */
const INVOKE_EACH = `globalThis.awslambda = {
  streamifyResponse: (handler) => handler,
  HttpResponseStream: { from: (stream) => stream },
};
const { PassThrough } = await import('node:stream');
for (const file of process.argv.slice(1)) {
  const { handler } = await import('./' + file);
  const event = { time: new Date(), routeKey: 'none', requestContext: {}, request: { userAttributes: {} } };
  const outcome = await handler(event, new PassThrough()).then(() => 'answered', (error) => String(error));
  console.log('OUTCOME', JSON.stringify([file, outcome]));
}`;
const ITS_OWN_ANSWER = /^(answered|ZodError|\[|Error: This function was not given)/;

describe.skipIf(!runsLambdasCode)('a bundle, as it is deployed', () => {
  it.each(BUNDLES)("%s fits a Lambda, and runs away from the project's packages", async (name) => {
    const cwd = mkdtempSync(join(tmpdir(), 'cuewright-test-'));
    onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
    cpSync((await withNativeCode(await buildLambdas()))[name], cwd, { recursive: true });

    const files = readdirSync(cwd, { recursive: true, encoding: 'utf8' });
    const bytes = files.reduce((sum, file) => sum + statSync(join(cwd, file)).size, 0);
    expect(bytes).toBeLessThan(LAMBDA_LIMIT_BYTES);

    const entries = files.filter((file) => /^(?!chunks|node_modules).*\.mjs$/.test(file));
    const args = ['--input-type=module', '--eval', INVOKE_EACH, ...entries];
    const printed = execFileSync(process.execPath, args, { cwd, env: {}, encoding: 'utf8' });
    const outcomes = [...printed.matchAll(/^OUTCOME (.*)/gm)].map(([, json]) => JSON.parse(json));
    expect(outcomes).toEqual(entries.map((file) => [file, expect.stringMatching(ITS_OWN_ANSWER)]));
  });
});

// Here every function finds every package. On AWS each has only its bundle's.
it.each([
  ['plain', []],
  ['media', ['node-av']],
  ['speech', ['onnxruntime-node']],
])('the %s bundle imports no native library but %j, even lazily', async (bundle, libraries) => {
  const folder = (await buildLambdas())[bundle];
  const imported = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.mjs'))
    .flatMap((file) => {
      const code = readFileSync(join(folder, file), 'utf8');
      return code.match(/(?<=(?:from |import\()")(?:node-av|onnxruntime-node)/g) ?? [];
    });
  expect([...new Set(imported)]).toEqual(libraries);
});
