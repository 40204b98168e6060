// Lambda needs the Linux x86-64 builds of native libraries, whatever machine synthesizes.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { FONT_FILES } from '#core/looks/font-files.ts';
import type { Builds } from '#lib/bundles.ts';
import { cachedBuild } from '../setup/cached-build.js';
import { projectRoot } from '../setup/paths.js';

const INSTALLED = join(projectRoot, 'node_modules');
const FFMPEG = '@seydx/node-av-linux-x64';

/** What each library loads at run time. Its package holds far more than a Lambda has room for. */
const MEDIA_FILES = ['node-av/package.json', 'node-av/dist', ...FONT_FILES];
const SPEECH_FILES = [
  'onnxruntime-common/package.json',
  'onnxruntime-common/dist',
  'onnxruntime-node/package.json',
  'onnxruntime-node/dist',
  'onnxruntime-node/bin/napi-v6/linux/x64',
];

async function copyModules(from: string, paths: string[], bundle: string): Promise<void> {
  const filter = (path: string): boolean => !/\.(map|d\.ts)$/.test(path);
  for (const path of paths) {
    await cp(join(from, path), join(bundle, 'node_modules', path), { recursive: true, filter });
  }
}

function lockedVersion(name: string): string {
  const Lockfile = z.object({
    packages: z.object({ [`node_modules/${name}`]: z.object({ version: z.string() }) }),
  });
  const lockfile = Lockfile.parse(
    JSON.parse(readFileSync(join(projectRoot, 'package-lock.json'), 'utf8')),
  );
  return Object.values(lockfile.packages)[0]?.version ?? '';
}

/** npm installs only this machine's FFmpeg, so any other machine fetches Linux's once. */
async function copyLinuxFfmpeg(bundle: string): Promise<void> {
  if (existsSync(join(INSTALLED, FFMPEG))) return copyModules(INSTALLED, [FFMPEG], bundle);

  const cwd = await mkdtemp(join(tmpdir(), 'cuewright-linux-'));
  try {
    const optionalDependencies = { [FFMPEG]: lockedVersion(FFMPEG) };
    await writeFile(join(cwd, 'package.json'), JSON.stringify({ optionalDependencies }));
    const command =
      'npm install --ignore-scripts --no-audit --no-fund --os linux --cpu x64 --libc glibc';
    execSync(command, { cwd, stdio: ['ignore', process.stderr, process.stderr] });
    await copyModules(join(cwd, 'node_modules'), [FFMPEG], bundle);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** The bundles as they are deployed: each with its native library, and needing nothing outside. */
export async function withNativeCode(bundles: Builds['bundles']): Promise<Builds['bundles']> {
  const sources = [`dist/${basename(dirname(bundles.plain))}`, 'bin/build/native.ts'];
  const folder = await cachedBuild('native', sources, async (draft) => {
    const media = join(draft, 'media');
    await cp(bundles.media, media, { recursive: true });
    await copyModules(INSTALLED, MEDIA_FILES, media);
    await copyLinuxFfmpeg(media);

    const speech = join(draft, 'speech');
    await cp(bundles.speech, speech, { recursive: true });
    await copyModules(INSTALLED, SPEECH_FILES, speech);
  });
  return { ...bundles, media: join(folder, 'media'), speech: join(folder, 'speech') };
}
