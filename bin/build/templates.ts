import cdkJson from '../../cdk.json' with { type: 'json' };
import { ANYONE } from '#core/deployment/settings.ts';
import type { Builds } from '#lib/bundles.ts';
import { DeploySettings } from '#lib/settings.ts';
import { cachedBuild } from '../setup/cached-build.js';

/** One machine: Whisper on every core for one job at a time, and the first account is the owner's. */
const LOCAL_SETTINGS = DeploySettings.parse({
  stage: 'local',
  firstAdmin: ANYONE,
  // With any sender, the pool gets the trigger that puts our link in the confirmation mail.
  sesSender: 'cuewright@example.com',
  speechEngine: 'whisper',
  maxRunningJobs: 1,
  maxHeavyJobs: 2,
  maxImports: 3,
  maxAutomations: 2,
  maxErrands: 4,
  monthlyAudioHours: 'none',
});

/** The same stacks as on AWS, for the local runtime to read. Their assets are not copied. */
export function buildLocalTemplates(builds: Builds): Promise<string> {
  const sources = [
    'lib',
    'core/api',
    'core/audio-api',
    'core/deployment',
    'cdk.json',
    'bin/build/templates.ts',
  ];
  return cachedBuild('templates', sources, async (outdir) => {
    console.error('Synthesizing the stacks.');
    const { App } = await import('aws-cdk-lib');
    const { addStacks } = await import('#lib/stacks.ts');
    const context = {
      ...cdkJson.context,
      'aws:cdk:disable-asset-staging': true,
      // `npm run synth` validates. Here it would only slow down the first start.
      '@aws-cdk/core:validateAgainstDefaultRules': false,
    };
    const app = new App({ outdir, context, analyticsReporting: false, treeMetadata: false });
    addStacks(app, LOCAL_SETTINGS, builds);
    app.synth();
  });
}
