import { splitFileName } from '../files/names.ts';
import { fold } from './fold.ts';

/** A file's name and tags, already folded. */
export interface Labels {
  name: string;
  tags: readonly string[];
}

function withPlainApostrophes(text: string): string {
  return text.replace(/[‘’ʼ`]/g, "'");
}

function piecesOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => withPlainApostrophes(fold(piece.trim())))
    .filter((piece) => piece !== '');
}

/**
 * Gives a test for a file: whether each word, in any order, is part of its name or of a tag, or any
 * one is a whole tag.
 */
export function nameSearch(query: string): (labels: Labels) => boolean {
  // Names are stored without their extension, and people search for them with it.
  const { name: stem } = splitFileName(query);
  const pieces = piecesOf(stem, /[\s,_"“”-]/);
  const words = pieces.length > 0 ? pieces : [fold(stem)];
  const wholeTags = new Set([/^$/, /,/, /[\s,]/].flatMap((between) => piecesOf(query, between)));

  return (labels) => {
    const tags = labels.tags.map(withPlainApostrophes);
    const texts = [withPlainApostrophes(labels.name), ...tags];
    return (
      tags.some((tag) => wholeTags.has(tag)) ||
      words.every((word) => texts.some((text) => text.includes(word)))
    );
  };
}
