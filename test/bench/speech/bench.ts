/** Runs Cuewright and the peer as whole processes, as a user would. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { HeardWord } from '#core/transcript/model.ts';
import { nameOf } from './corpus.ts';

const PROGRAM = resolve(import.meta.dirname, '../../../bin/cuewright.js');
/** Makes a Node process report what it used on descriptor 3 as it exits. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

export interface Result {
  language: string;
  words: HeardWord[];
}

export interface Settings {
  corpus: string;
  /** A shell command, to which files, `--out DIR`, `--model NAME` and `--mode MODE` are added. */
  peer: string;
  model: string;
  /** Holds what the run makes. */
  folder: string;
}

/** One line of the report. Without `isMet`, it has no target. */
export interface Figure {
  name: string;
  measured: string;
  target?: string;
  isMet?: boolean;
}

function timed(command: string, args: string[], { shell = false } = {}) {
  const began = performance.now();
  const { status, stderr, output, error } = spawnSync(command, args, {
    shell,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(`${command} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - began) / 1000, report: output[3] };
}

export class Bench {
  constructor(readonly settings: Settings) {}

  path(...parts: string[]) {
    mkdirSync(join(this.settings.folder, ...parts.slice(0, -1)), { recursive: true });
    return join(this.settings.folder, ...parts);
  }

  runOurs(files: string[], out: string, ...options: string[]) {
    const { seconds, report } = timed(process.execPath, [
      ...['--import', REPORT_USAGE, PROGRAM, 'transcribe', ...files, ...options],
      ...['--format', 'json', '--out', this.path(out), '--model', this.settings.model],
    ]);
    const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(report ?? '');
    return {
      seconds,
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMb: (maxRSS * 1024) / 1e6,
    };
  }

  runPeer(files: string[], out: string, model: string) {
    const args = [...files, '--out', this.path(out), '--model', model, '--mode', 'fastest'];
    const quoted = args.map((arg) => `'${arg.replaceAll("'", String.raw`'\''`)}'`);
    return timed([this.settings.peer, ...quoted].join(' '), [], { shell: true });
  }

  /** Our results, with speakers. Those that the folder already holds are not made again. */
  ours(files: string[]) {
    return this.results(files, 'ours', (some) => this.runOurs(some, 'ours', '--speakers', 'auto'));
  }

  oursWith(vocabulary: string[], files: string[], out: string) {
    return this.results(files, out, (some) =>
      this.runOurs(some, out, '--vocabulary', vocabulary.join()),
    );
  }

  private results(files: string[], out: string, make: (files: string[]) => void): Result[] {
    const resultOf = (file: string) => this.path(out, `${nameOf(file)}.json`);
    const missing = files.filter((file) => !existsSync(resultOf(file)));
    if (missing.length > 0) make(missing);
    return files.map((file) => JSON.parse(readFileSync(resultOf(file), 'utf8')));
  }
}
