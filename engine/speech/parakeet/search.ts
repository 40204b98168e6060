/**
 * Reads a token-and-duration transducer: https://arxiv.org/abs/2304.06795
 * At each frame the model writes a token or a blank, and says how many frames to move on.
 *
 * The search is greedy, since a beam finds that a hard sentence is likeliest when left out. It
 * branches only to try a name from the vocabulary, and drops the branch if the name isn't finished.
 */
import { at } from '../numbers.ts';
import { hasForeignLetter } from './languages.ts';
import { lettersOf } from './names.ts';
import type { Match, Names } from './names.ts';

const MAX_TRIALS = 4;
/** A trial is dropped once it would be this far behind in log-probability, even with its name. */
const FURTHEST_BEHIND = 2;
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
  frame: number;
  /** What the decoder remembers of all the tokens but the last. */
  memory: Float32Array;
  match: Match;
  logProb: number;
  /** It has left the likeliest way for a name, which it has yet to finish. */
  isTrial: boolean;
}

/** What the decoder expects of a path at its frame. */
export interface Outlook {
  /** The log-probability of each token, and last of the blank. */
  scores: Float32Array;
  frames: number;
  /** With the path's last token. */
  memory: Float32Array;
}

/** Parakeet takes no prompt. It is steered by which tokens it may write, and by what they earn. */
export interface Steering {
  pieces: readonly string[];
  /** Those whose scripts may be written. */
  languages: readonly string[];
  names: Names;
}

/** What a path is worth if any name that it has begun is finished. */
function worthOf({ logProb, match, isTrial }: Path): number {
  return logProb + match.earned + (isTrial ? match.hoped : 0);
}

/** Of the paths that have come to one frame with no name in hand, only the best need go on. */
function pruned(paths: readonly Path[]): Path[] {
  const ranked = paths.toSorted((a, b) => worthOf(b) - worthOf(a));
  const settled = ranked.filter(({ isTrial }) => !isTrial);
  const leaders = settled.filter(
    (path) => path === settled.find(({ frame }) => frame === path.frame),
  );
  const least = Math.max(...settled.map(worthOf));
  const trials = ranked.filter((path) => path.isTrial && worthOf(path) > least - FURTHEST_BEHIND);
  return [...leaders, ...trials.slice(0, MAX_TRIALS)];
}

/** The readings of one window. */
export class Search {
  /** The paths that are furthest behind. There are none once all have reached the end. */
  due: Path[] = [];
  private paths: Path[] = [];
  private readonly blank: number;
  /** The tokens that may be written, and the blank. */
  private readonly allowed: number[];

  constructor(
    private readonly frameCount: number,
    memory: Float32Array,
    private readonly steering: Steering,
  ) {
    const { pieces, languages, names } = steering;
    this.blank = pieces.length;
    this.allowed = [...pieces, ''].flatMap((piece, token) =>
      hasForeignLetter(piece, languages) ? [] : token,
    );
    this.keep([{ tokens: [], frame: 0, memory, match: names.noMatch, logProb: 0, isTrial: false }]);
  }

  get best(): WrittenToken[] {
    const ended = this.paths.flatMap((path) => {
      const match = this.steering.names.atEnd(path.match);
      const isAbandoned = path.isTrial && match.earned === path.match.earned;
      return isAbandoned ? [] : { ...path, match, isTrial: false };
    });
    return pruned(ended)[0]?.tokens ?? [];
  }

  /** Takes an outlook for each path that is due. */
  advance(outlooks: readonly Outlook[]): void {
    const successors = this.paths.flatMap((path) => {
      const outlook = outlooks[this.due.indexOf(path)];
      return outlook ? this.successorsOf(path, outlook) : path;
    });
    this.keep(pruned(successors));
  }

  private keep(paths: Path[]): void {
    const frame = Math.min(...paths.map((path) => path.frame));
    this.paths = paths;
    this.due = frame < this.frameCount ? paths.filter((path) => path.frame === frame) : [];
  }

  private successorsOf(path: Path, outlook: Outlook): Path[] {
    const { scores } = outlook;
    const isLooping = path.tokens.at(-MAX_TOKENS_A_FRAME)?.frame === path.frame;
    const choices = isLooping ? [this.blank] : this.allowed;
    const likeliest = choices.reduce((best, token) =>
      at(scores, token) > at(scores, best) ? token : best,
    );
    const hopeless = at(scores, likeliest) - this.steering.names.mostWorth;

    return choices
      .filter((token) => at(scores, token) >= hopeless)
      .flatMap((token) => {
        const next = this.step(path, token, outlook);
        const isTrial = path.isTrial || token !== likeliest;
        if (!isTrial || next.match.earned > path.match.earned) {
          return { ...next, isTrial: false };
        }
        // A new trial must add to a name. One that is under way must keep to its own.
        const isOnName = path.isTrial
          ? next.match.misses === path.match.misses
          : next.match.hoped > 0 && token !== this.blank;
        return isOnName ? { ...next, isTrial } : [];
      });
  }

  private step(path: Path, token: number, { scores, frames, memory }: Outlook): Path {
    const { frame, tokens, match } = path;
    const onwards = (count: number): number => Math.min(frame + count, this.frameCount);
    const logProb = path.logProb + at(scores, token);
    if (token === this.blank) return { ...path, logProb, frame: onwards(Math.max(frames, 1)) };

    const { names, pieces } = this.steering;
    return {
      ...path,
      tokens: [...tokens, { token, logProb: at(scores, token), frame, frames }],
      frame: onwards(frames),
      logProb,
      memory,
      match: names.after(match, lettersOf(pieces[token] ?? '')),
    };
  }
}
