import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';

const FOLDER = new URL('.', import.meta.url);

/** Each release's data folder, what reading it gave, and what a browser held beside it. */
export const releases = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.zip'))
  .map((name) => {
    const { 'expected.json': expected, ...files } = unzipSync(readFileSync(new URL(name, FOLDER)));
    const { email, readings, browser } = JSON.parse(strFromU8(expected));
    return { name, files, email, readings, browser };
  });
