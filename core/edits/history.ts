import type { Transcript } from '../transcript/model.ts';
import { applyEdits } from './apply-edits.ts';
import type { Change, Edit } from './edit.ts';
import { editsBetween } from './edits-between.ts';

/** One thing that a person does, such as a drag or a run of typing. Its identity tells it apart. */
export interface Gesture {
  label: string;
}

interface Step extends Gesture {
  redo: Edit[];
  undo: Edit[];
}

const MAX_STEPS = 500;

/** A transcript with undo and redo. A gesture is one step, however many updates it makes. */
export class History {
  #present: Transcript;
  #done: Step[] = [];
  #undone: Step[] = [];
  #open: { gesture: Gesture; start: Transcript } | undefined;

  constructor(transcript: Transcript) {
    this.#present = transcript;
  }

  get present(): Transcript {
    return this.#present;
  }

  get isInGesture(): boolean {
    return this.#open !== undefined;
  }

  /** What `undo` would take back. */
  get undoLabel(): string | undefined {
    return (this.#changingGesture ?? this.#done.at(-1))?.label;
  }

  get redoLabel(): string | undefined {
    return this.#changingGesture ? undefined : this.#undone.at(-1)?.label;
  }

  /** Makes a change as a step of its own. */
  perform(label: string, change: Change): void {
    this.update({ label }, change);
    this.end();
  }

  /** Replaces what the gesture has done so far: `change` is given the transcript as it began. */
  update(gesture: Gesture, change: Change): void {
    if (this.#open?.gesture !== gesture) this.end();
    const start = this.#open?.start ?? this.#present;
    this.#present = change(start);
    this.#open = { gesture, start };
  }

  /** Closes the open gesture. One that came to nothing leaves no step. */
  end(): void {
    if (!this.#open) return;
    const { gesture, start } = this.#open;
    this.#open = undefined;

    const redo = editsBetween(start, this.#present);
    if (redo.length === 0) return;
    const step = { label: gesture.label, redo, undo: editsBetween(this.#present, start) };
    this.#done = [...this.#done, step].slice(-MAX_STEPS);
    this.#undone = [];
  }

  /** Goes back to where the open gesture began. */
  cancel(): void {
    this.#present = this.#open?.start ?? this.#present;
    this.#open = undefined;
  }

  undo(): void {
    this.end();
    const step = this.#done.pop();
    if (!step) return;
    this.#present = applyEdits(this.#present, step.undo);
    this.#undone.push(step);
  }

  redo(): void {
    this.end();
    const step = this.#undone.pop();
    if (!step) return;
    this.#present = applyEdits(this.#present, step.redo);
    this.#done.push(step);
  }

  get #changingGesture(): Gesture | undefined {
    return this.#open?.start === this.#present ? undefined : this.#open?.gesture;
  }
}
