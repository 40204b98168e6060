import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installOrExit } from './npm.js';
import { projectRoot } from './paths.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} PackageList */

/**
 * @param {string} lockfile
 * @returns {PackageList}
 */
function packagesIn(lockfile) {
  if (!existsSync(lockfile)) return {};
  /** @type {unknown} */
  const parsed = JSON.parse(readFileSync(lockfile, 'utf8'));
  return /** @type {{ packages: PackageList }} */ (parsed).packages;
}

/** npm writes its list of what it installed last, so an interrupted install doesn't count. */
function isInstalled() {
  const wanted = packagesIn(join(projectRoot, 'package-lock.json'));
  const installed = packagesIn(join(projectRoot, 'node_modules', '.package-lock.json'));
  return Object.entries(wanted).every(
    ([path, { version, optional }]) =>
      path === '' || optional === true || installed[path]?.version === version,
  );
}

/** Installs the locked packages unless they are there. */
export function ensureDependencies() {
  if (isInstalled()) return;

  console.error('Installing packages. This happens once and takes a minute or so.');
  installOrExit('ci --include=dev', projectRoot);
}
