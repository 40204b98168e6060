// npm run bench:api [-- library|upload|load|bounds]. docs/performance.md has the method and the figures.
import { measureBounds } from './bounds.ts';
import { measureLibrary } from './library.ts';
import { measureLoad } from './load.ts';
import { measureUpload } from './upload.ts';

const PARTS = {
  library: measureLibrary,
  upload: measureUpload,
  load: measureLoad,
  bounds: measureBounds,
};

const chosen = process.argv.slice(2);
const rows = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) rows.push(...(await measure()));
}

console.table(rows.map((row) => ({ ...row, measured: Math.round(row.measured) })));
for (const { figure } of rows.filter(({ measured, limit = Infinity }) => measured > limit)) {
  console.error(`Missed: ${figure}`);
  process.exitCode = 1;
}
