import { Refusal } from '#engine/refusal.ts';

/** The speech model can't be had. The message says what to do about it. */
export class ModelUnavailable extends Refusal {}
