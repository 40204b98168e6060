/** About twice what ten hours of speech hold. */
export const MAX_SCRIPT_LENGTH = 1_200_000;
export const SCRIPT_TOO_LONG = `A script has at most ${MAX_SCRIPT_LENGTH.toLocaleString('en')} characters.`;
