import { argMax, at } from '../numbers.ts';
import { hasForeignLetter } from './languages.ts';
import { lettersOf } from './names.ts';
import type { Match, Names } from './names.ts';

export interface Offer {
  token: number;
  match: Match;
  score: number;
}

/** Parakeet takes no prompt. It is steered by which tokens it may write, and what they earn. */
export class Preferences {
  constructor(
    private readonly pieces: readonly string[],
    private readonly languages: readonly string[],
    readonly names: Names,
  ) {}

  /** The tokens that come within `margin` of the likeliest, given what they earn. Best first. */
  offers(scores: Float32Array, before: Match, margin: number): Offer[] {
    const least = at(scores, argMax(scores)) - margin;
    const hopeless = least - this.names.mostWorth;
    const offers: Offer[] = [];
    for (let token = 0; token < this.pieces.length; token++) {
      if (at(scores, token) < hopeless) continue;
      const piece = this.pieces[token] ?? '';
      if (hasForeignLetter(piece, this.languages)) continue;
      const match = this.names.after(before, lettersOf(piece));
      const score = at(scores, token) + match.earned - before.earned + match.hoped;
      if (score >= least) offers.push({ token, match, score });
    }
    return offers.sort((a, b) => b.score - a.score);
  }
}
