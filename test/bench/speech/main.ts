/** `npm run bench:speech`. docs/performance.md has the method and the figures. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { AUTO } from '#engine/speech/lineup.ts';
import { timeFigures, wordFigures } from './accuracy.ts';
import { Bench, type Figure } from './bench.ts';
import { LONG_READING } from './corpus.ts';
import { nameFigures } from './names.ts';
import { speakerFigures } from './speakers.ts';
import { lengthFigures, mixedMemoryFigures, prepareFigures, speedFigures } from './speed.ts';

const PARTS = {
  speed: speedFigures,
  words: wordFigures,
  names: nameFigures,
  times: timeFigures,
  speakers: speakerFigures,
  length: lengthFigures,
  mixed: mixedMemoryFigures,
  prepare: prepareFigures,
};

function print({ name, measured, target, isMet }: Figure) {
  const verdict = isMet === undefined ? '' : ` (${isMet ? 'meets' : 'MISSES'} ${target})`;
  console.log(`${name}: ${measured}${verdict}`);
  if (isMet === false) process.exitCode = 1;
}

const command = new Command('npm run bench:speech --')
  .argument('<corpus>', 'the folder that holds en, multilingual, speakers and timed')
  .argument('<peer...>', 'a command that takes FILE... --out DIR --model NAME --mode fastest')
  .addOption(new Option('--only <parts...>', 'measure just these').choices(Object.keys(PARTS)))
  .option('--model <name>', 'our model', AUTO)
  .option('--keep <dir>', 'keep transcripts here, and score those already there')
  .parse();
const options = command.opts();
const [given, ...peer] = command.args;
const corpus =
  [given, join(given, 'speech')].find((folder) => existsSync(join(folder, LONG_READING))) ??
  command.error(`${given} has no ${LONG_READING}.`);

const folder = options.keep ?? mkdtempSync(join(tmpdir(), 'cuewright-bench-'));
const bench = new Bench({ corpus, peer: peer.join(' '), model: options.model, folder });
console.log(
  `${options.model}, ${availableParallelism()} × ${cpus()[0].model}, Node ${process.version}`,
);
try {
  for (const [part, measure] of Object.entries(PARTS)) {
    if (options.only?.includes(part) ?? true) (await measure(bench)).forEach(print);
  }
} finally {
  if (!options.keep) rmSync(folder, { recursive: true, force: true });
}
