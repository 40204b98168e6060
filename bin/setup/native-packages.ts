import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { installOrExit } from './npm.js';
import { buildsFolder } from './paths.js';

const ONLY_THE_FILES = '--ignore-scripts --no-audit --no-fund --no-package-lock';

function isInstalled(name: string): boolean {
  const folders = createRequire(join(buildsFolder, 'any.js')).resolve.paths(name) ?? [];
  return folders.some((folder) => existsSync(join(folder, name, 'package.json')));
}

/**
 * FFmpeg's and ONNX Runtime's install scripts download things that we don't use, and fail where
 * they can't. Both packages are optional so that npm goes on without them, and this fetches them.
 */
export function ensureNativePackages(): void {
  const wanted = Object.entries(manifest.optionalDependencies);
  const missing = wanted.filter(([name]) => !isInstalled(name));
  if (missing.length === 0) return;

  console.error('Installing the media and speech libraries. This happens once.');
  mkdirSync(buildsFolder, { recursive: true });
  const dependencies = Object.fromEntries(missing);
  writeFileSync(
    join(buildsFolder, 'package.json'),
    JSON.stringify({ type: 'module', dependencies }),
  );
  installOrExit(`install --prefix . ${ONLY_THE_FILES}`, buildsFolder);
}
