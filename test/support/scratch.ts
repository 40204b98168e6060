import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

/** Gives the tests a folder, as `inject('scratch')`, and removes it when they have all ended. */
export async function setup(project: TestProject) {
  const folder = await mkdtemp(join(tmpdir(), 'cuewright-scratch-'));
  project.provide('scratch', folder);
  return () => rm(folder, { recursive: true, force: true });
}
