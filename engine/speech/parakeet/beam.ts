/**
 * A beam search for a token-and-duration transducer: https://arxiv.org/abs/2304.06795
 * At each frame the model writes a token or a blank, and says how many frames to move on.
 */
import { at } from '../numbers.ts';
import type { Match } from './names.ts';
import type { Preferences } from './preferences.ts';

const WIDTH = 4;
/** A path is dropped when its log-probability is this far below the best one's. */
const MARGIN = 3;
/** More tokens than this at one frame would be a loop. */
const MAX_TOKENS_A_FRAME = 10;

export interface WrittenToken {
  token: number;
  logProb: number;
  /** Where it was written, and how far the decoder then moved on. */
  frame: number;
  frames: number;
}

export interface Path {
  tokens: WrittenToken[];
  /** The same for paths that have the same tokens. */
  spelling: string;
  frame: number;
  logProb: number;
  /** What the decoder remembers of all the tokens but the last. */
  memory: Float32Array;
  match: Match;
}

/** What the decoder expects of a path at its frame. */
export interface Outlook {
  /** The log-probability of each token, and last of the blank. */
  scores: Float32Array;
  frames: number;
  /** With the path's last token. */
  memory: Float32Array;
}

/** The score if the name that the path has begun is finished. */
function hopedScore({ logProb, match }: Path): number {
  return logProb + match.earned + match.hoped;
}

function sureScore({ logProb, match }: Path): number {
  return logProb + match.earned;
}

function ranked(paths: Iterable<Path>, scoreOf: (path: Path) => number): Path[] {
  return [...paths].sort((a, b) => scoreOf(b) - scoreOf(a));
}

/** Paths that reach one frame with the same tokens are one reading, as likely as they together. */
function merged(paths: readonly Path[]): Path[] {
  const readings = new Map<string, Path>();
  for (const path of ranked(paths, sureScore)) {
    const key = `${path.frame}:${path.spelling}`;
    const likelier = readings.get(key);
    if (likelier) likelier.logProb += Math.log1p(Math.exp(path.logProb - likelier.logProb));
    else readings.set(key, path);
  }
  return [...readings.values()];
}

/** Names that are only begun may come to nothing, so they never crowd out the best sure path. */
function pruned(paths: readonly Path[]): Path[] {
  const sure = ranked(paths, sureScore).slice(0, 1);
  const least = Math.max(...sure.map(sureScore)) - MARGIN;
  const hopeful = ranked(paths, hopedScore).filter((path) => hopedScore(path) > least);
  return [...new Set([...sure, ...hopeful])].slice(0, WIDTH);
}

/** The likeliest readings of one window. */
export class Beam {
  /** The paths that are furthest behind. There are none once all have reached the end. */
  due: Path[] = [];
  private paths: Path[] = [];

  constructor(
    private readonly frameCount: number,
    memory: Float32Array,
    private readonly preferences: Preferences,
  ) {
    const match = preferences.names.noMatch;
    this.keep([{ tokens: [], spelling: '', frame: 0, logProb: 0, memory, match }]);
  }

  get best(): WrittenToken[] {
    const finalScore = ({ logProb, match }: Path): number =>
      logProb + this.preferences.names.atEnd(match).earned;
    return ranked(this.paths, finalScore)[0]?.tokens ?? [];
  }

  /** Takes an outlook for each path that is due. */
  advance(outlooks: readonly Outlook[]): void {
    const successors = this.paths.flatMap((path) => {
      const outlook = outlooks[this.due.indexOf(path)];
      return outlook ? this.successorsOf(path, outlook) : path;
    });
    this.keep(pruned(merged(successors)));
  }

  private keep(paths: Path[]): void {
    const frame = Math.min(...paths.map((path) => path.frame));
    this.paths = paths;
    this.due = frame < this.frameCount ? paths.filter((path) => path.frame === frame) : [];
  }

  private successorsOf(path: Path, { scores, frames, memory }: Outlook): Path[] {
    const { frame, tokens } = path;
    const blank = scores.length - 1;
    const onwards = (count: number): number => Math.min(frame + count, this.frameCount);
    const silent = {
      ...path,
      frame: onwards(Math.max(frames, 1)),
      logProb: path.logProb + at(scores, blank),
    };
    if (tokens.at(-MAX_TOKENS_A_FRAME)?.frame === frame) return [silent];

    const offers = this.preferences.offers(scores, path.match, MARGIN).slice(0, WIDTH);
    const written = offers.map(({ token, match }): Path => {
      const logProb = at(scores, token);
      return {
        tokens: [...tokens, { token, logProb, frame, frames }],
        spelling: path.spelling + String.fromCodePoint(token),
        frame: onwards(frames),
        logProb: path.logProb + logProb,
        memory,
        match,
      };
    });
    return [silent, ...written];
  }
}
