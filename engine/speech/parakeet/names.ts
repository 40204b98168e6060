/** Follows a text through the vocabulary a letter at a time, and says what its names are worth. */
import { foldWord } from '#core/transcript/text.ts';

/** In log-probability. A longer name is less likely to be matched by chance, and so is worth more. */
const WORTH_A_LETTER = 1;
const FREE_LETTERS = 2;
const MOST_WORTH = 8;
/** A name has this much of its worth in hand from its first letter, or it could never be begun. */
const ADVANCE = 0.3;

const BREAK = ' ';

/** Some letters with which a name starts. */
interface Prefix {
  next: Map<string, Prefix>;
  /** What the names that start so are worth, as far as they have come. */
  hoped: number;
  /** Set if a name ends here. */
  worth?: number;
}

/** How a text stands with the names. */
export interface Match {
  /** By the names that it has finished. */
  earned: number;
  /** For the one that it has begun. */
  hoped: number;
  /** How many of its letters have belonged to no name. */
  misses: number;
  /** Missing in the middle of a word that is no name. */
  prefix?: Prefix;
}

/** Lower case with no accents, and a space wherever a word can end. */
export function lettersOf(text: string): string {
  return text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(foldWord)
    .join(BREAK);
}

export class Names {
  readonly noMatch: Match;
  private readonly root: Prefix = { next: new Map(), hoped: 0 };

  constructor(vocabulary: readonly string[]) {
    for (const name of vocabulary) this.add(lettersOf(name).trim());
    this.noMatch = { earned: 0, hoped: 0, misses: 0, prefix: this.root };
  }

  /** The most that one token can add to a match. */
  get mostWorth(): number {
    return this.root.next.size === 0 ? 0 : MOST_WORTH;
  }

  /** `letters` are from `lettersOf`. */
  after(match: Match, letters: string): Match {
    let { earned, misses, prefix } = match;
    for (const letter of letters) {
      const worth = letter === BREAK ? prefix?.worth : undefined;
      const longer = worth === undefined ? prefix?.next.get(letter) : undefined;
      if (worth !== undefined) earned += worth;
      else if (!longer) misses++;
      prefix = longer ?? (letter === BREAK ? this.root : undefined);
    }
    return { earned, misses, prefix, hoped: prefix?.hoped ?? 0 };
  }

  atEnd(match: Match): Match {
    return this.after(match, BREAK);
  }

  private add(name: string): void {
    const letters = Array.from(name);
    const worth = Math.min((letters.length - FREE_LETTERS) * WORTH_A_LETTER, MOST_WORTH);
    if (worth <= 0) return;

    let prefix = this.root;
    for (const [index, letter] of letters.entries()) {
      const longer = prefix.next.get(letter) ?? { next: new Map(), hoped: 0 };
      const share = ADVANCE + ((1 - ADVANCE) * index) / (letters.length - 1);
      longer.hoped = Math.max(longer.hoped, share * worth);
      prefix.next.set(letter, longer);
      prefix = longer;
    }
    prefix.worth = worth;
  }
}
