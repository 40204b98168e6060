/** One message of a conversation. They take turns, and the user has the first and the last. */
export interface Turn {
  role: 'user' | 'assistant';
  text: string;
}

export interface Completion {
  text: string;
  /** The model was stopped at the length that it was allowed. */
  isCut: boolean;
}

export interface LanguageModel {
  /** How much it holds at once, the answer included. */
  contextTokens: number;
  /** `activity` says what the call is for, in words for whoever is waiting. */
  complete: (turns: Turn[], activity: string) => Promise<Completion>;
}

/** The model can't do what was asked, and asking again won't help. The message is for the user. */
export class ModelRefused extends Error {
  override readonly name = 'ModelRefused';
}

/** With less, the instructions and the answer leave no room for any transcript. */
export const LEAST_CONTEXT_TOKENS = 1024;

export const NO_MODEL =
  'No language model is set up. An admin of this site can add one under Admin, Settings.';
