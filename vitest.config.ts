import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

// A test's folder says what it needs. Those in any folder that isn't named here are the quick ones.

/** Tests of one local service, such as S3, each of which starts its server. */
const SERVICES = ['test/local/**/*.test.ts'];
/** Tests of the engine that run a real speech model. */
const MODELS = ['test/models/**/*.test.ts'];
/** Tests that start the whole runtime. They share one build, made before the first of them. */
const SYSTEM = ['test/{cli,infrastructure,integration}/**/*.test.ts'];
/** Those of them that also drive a browser. */
const BROWSER = ['test/browser/**/*.test.ts'];
/** Judges the AWS calls that those made, so it runs after them. */
const PERMISSIONS = ['test/permissions/*.test.ts'];
/** Tests that read the public test data, which is not part of the repository. */
const CORPUS = ['test/corpus/**/*.test.ts'];

export default defineConfig({
  test: {
    env: {
      // The tests make hundreds of accounts, and at the default a hash takes a third of a second.
      CUEWRIGHT_PASSWORD_COST: '10',
    },
    // By default a core is kept free, but these tests spend much of their time waiting.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    // Loading the SDK or Playwright again for each file would cost seconds. So a helper is loaded
    // once and must set no hook as it loads, and a file that mocks something must restore it.
    isolate: false,
    globalSetup: ['test/support/scratch.ts'],
    setupFiles: ['test/support/quiet-sdk.ts'],
    testTimeout: 3 * MINUTE_MS,
    hookTimeout: 10 * MINUTE_MS,
    // The default of a second is too short for a busy machine.
    expect: { poll: { timeout: MINUTE_MS / 2 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: [...SERVICES, ...MODELS, ...SYSTEM, ...BROWSER, ...PERMISSIONS, ...CORPUS],
          provide: { isQuick: true },
        },
      },
      { extends: true, test: { name: 'services', include: SERVICES } },
      { extends: true, test: { name: 'models', include: MODELS } },
      {
        extends: true,
        test: {
          name: 'system',
          include: SYSTEM,
          globalSetup: ['test/support/build-once.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: BROWSER,
          globalSetup: ['test/support/build-once.ts'],
          // A loaded machine can upset a browser's timing. No other kind of test is tried again,
          // since a rare failure is what those of crashes and races are looking for.
          retry: process.env.CI === 'true' ? 1 : 0,
        },
      },
      {
        extends: true,
        test: { name: 'permissions', include: PERMISSIONS, sequence: { groupOrder: 1 } },
      },
      { extends: true, test: { name: 'corpus', include: CORPUS } },
    ],
  },
});
