import { Refusal } from '#engine/refusal.ts';

/** A speech model can't be had. The message says why, and what to do about it. */
export class ModelUnavailable extends Refusal {
  constructor(
    /** One sentence, without the advice. */
    readonly problem: string,
    advice: string,
    options?: ErrorOptions,
  ) {
    super(`${problem} ${advice}`, options);
  }
}
