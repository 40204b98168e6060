/** "147" is said as "one hundred forty-seven". */
const LETTERS_A_DIGIT = 7;

/** About how many letters a word would have if it were spelt as it is said. */
export function spokenLetters(text: string): number {
  const digits = text.match(/\d/g)?.length ?? 0;
  return text.replace(/[\p{P}\d]/gu, '').length + digits * LETTERS_A_DIGIT || 1;
}
