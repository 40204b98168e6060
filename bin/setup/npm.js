import { spawnSync } from 'node:child_process';

/**
 * Runs an npm command that installs packages, and ends this process if it fails. It writes only
 * to standard error.
 *
 * @param {string} command
 * @param {string} folder
 */
export function installOrExit(command, folder) {
  // A shell finds npm.cmd on Windows.
  const { status } = spawnSync(`npm ${command} --loglevel=error`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error('The packages could not be installed. Check your connection and try again.');
  process.exit(1);
}
