/** A save follows a lull of this length, or comes after the longest wait if there is none. */
const LULL_MS = 1200;
const LONGEST_WAIT_MS = 10_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** Decides when to autosave. */
export class SaveTimer {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | undefined;
  #failures = 0;

  constructor(private readonly save: () => void) {}

  afterChange(): void {
    this.#waitingSince ??= Date.now();
    this.#set(Math.min(LULL_MS, this.#waitingSince + LONGEST_WAIT_MS - Date.now()));
  }

  afterFailure(): void {
    this.#set(Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS));
  }

  afterSuccess(): void {
    this.#failures = 0;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#waitingSince = undefined;
  }

  #set(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.save, delayMs);
  }
}
