import type { Draft, DraftSlot } from './ports.ts';

/** Keeps a slot up to date with the latest draft, one write at a time. */
export class DraftKeeper {
  #isStale = false;
  #isWriting = false;
  #hasFailed = false;

  constructor(
    private readonly slot: DraftSlot,
    private readonly currentDraft: () => Draft | undefined,
  ) {}

  /** Whether everything so far would survive the tab. */
  get isSafe(): boolean {
    return !this.#isWriting && !this.#hasFailed;
  }

  get works(): boolean {
    return !this.#hasFailed;
  }

  update(): void {
    this.#isStale = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    // The keystroke that asked for this gets to paint first.
    setTimeout(() => void this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      this.#hasFailed = await this.slot.write(this.currentDraft()).then(
        () => false,
        () => true,
      );
    }
    this.#isWriting = false;
  }
}
