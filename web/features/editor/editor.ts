import { type CheckedCue, checkCues } from '#core/captions/checks.ts';
import type { Change } from '#core/edits/edit.ts';
import type { CueRange, CueRef } from '#core/edits/track-access.ts';
import { frameAt, startOfFrame } from '#core/frames/timecode.ts';
import type { CaptionTrack, Transcript } from '#core/transcript/model.ts';
import { attempt } from '#web/product/document/attempt.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

export type DialogName =
  'move' | 'reflow' | 'new-track' | 'rename-track' | 'import' | 'script' | 'frame-rate' | 'deliver';

/** Where in the selected cue's row the keyboard should go. */
export type Focus =
  | { on: 'row' | 'start' }
  /** With no caret, the whole text is selected. */
  | { on: 'text'; caret?: number };

export interface Reveal {
  focus?: Focus;
  /** Where the user pointed at the cue. That part stays still, or it would move under the pointer. */
  pointedIn?: 'list' | 'waveform';
}

export interface View {
  trackId: string | undefined;
  /** The selected cue. With `anchor`, the two ends of a selected range. */
  index: number;
  anchor: number;
  /** A new object each time that the selected cue should be brought into view. */
  reveal: Reveal | undefined;
  dialog: DialogName | undefined;
  /** The looks take the place of the checks. */
  showsLooks: boolean;
  /** Where the frame rate is known, times are shown as timecode. */
  prefersTimecode: boolean;
}

const TIMECODE_KEY = 'editor.timecode';
/** A frame at 25 a second, for a recording that has none. */
const USUAL_FRAME_MS = 40;

/** What the list, the waveform and the commands share: a track, and what is selected in it. */
export class Editor {
  readonly view = createStore<View>({
    trackId: undefined,
    index: 0,
    anchor: 0,
    reveal: undefined,
    dialog: undefined,
    showsLooks: false,
    prefersTimecode: deviceStorage.get(TIMECODE_KEY) === 'true',
  });
  #checked: { transcript: Transcript; track: CaptionTrack; cues: CheckedCue[] } | undefined;

  constructor(
    readonly session: DocumentSession,
    readonly playback: Playback,
  ) {}

  /** The chosen track or, once an undo has taken that away, the main one. */
  get track(): CaptionTrack {
    const { tracks } = this.session.transcript;
    const track = tracks.find(({ id }) => id === this.view.get().trackId) ?? tracks[0];
    if (!track) throw new Error('A transcript always has a track.');
    return track;
  }

  get cues(): CheckedCue[] {
    const { track } = this;
    const { transcript } = this.session;
    if (this.#checked?.transcript !== transcript || this.#checked.track !== track) {
      this.#checked = { transcript, track, cues: checkCues(transcript, track) };
    }
    return this.#checked.cues;
  }

  get ref(): CueRef {
    return { trackId: this.track.id, index: this.#inRange(this.view.get().index) };
  }

  /** Undefined only in a track that has no cues. */
  get cue(): CheckedCue | undefined {
    return this.cues[this.ref.index];
  }

  get range(): CueRange {
    const { trackId, index } = this.ref;
    const anchor = this.#inRange(this.view.get().anchor);
    return { trackId, from: Math.min(index, anchor), to: Math.max(index, anchor) + 1 };
  }

  get positionMs(): number {
    return this.playback.state.get().positionMs;
  }

  /** The moment so many frames after another. */
  framesOn(ms: number, count: number): number {
    const { frames } = this.session.transcript;
    return frames
      ? startOfFrame(frameAt(ms, frames.fps) + count, frames.fps)
      : ms + count * USUAL_FRAME_MS;
  }

  preferTimecode(prefersTimecode: boolean): void {
    deviceStorage.set(TIMECODE_KEY, String(prefersTimecode));
    this.#change({ prefersTimecode });
  }

  /** Selects a cue and shows it. A paused player goes to it, unless it is there already. */
  select(wanted: number, { extend = false, ...reveal }: Reveal & { extend?: boolean } = {}): void {
    const index = this.#inRange(wanted);
    this.#change({ index, ...(!extend && { anchor: index }), reveal });

    const { cue, positionMs } = this;
    const isThere = cue && positionMs >= cue.startMs && positionMs < cue.endMs;
    if (cue && !isThere && !this.playback.state.get().isPlaying) this.playback.seek(cue.startMs);
  }

  /** Selects a cue that is held on the waveform, and leaves the player where it is. */
  point(index: number): void {
    this.#change({ index, anchor: index, reveal: { focus: { on: 'row' }, pointedIn: 'waveform' } });
  }

  selectAll(): void {
    this.#change({ index: 0, anchor: this.cues.length - 1, reveal: { focus: { on: 'row' } } });
  }

  /** Selects the cue that is on screen at the playhead, after the cues have all changed. */
  selectAtPlayhead(): void {
    const { positionMs } = this;
    const index = this.#inRange(this.cues.findLastIndex((cue) => cue.startMs <= positionMs));
    this.#change({ index, anchor: index, reveal: {} });
  }

  showTrack(trackId: string | undefined): void {
    this.#change({ trackId });
    this.selectAtPlayhead();
  }

  showDialog(dialog: DialogName | undefined): void {
    this.#change({ dialog });
  }

  showLooks(showsLooks: boolean): void {
    this.#change({ showsLooks });
  }

  attempt(label: string, change: Change): boolean {
    return attempt(this.session, label, change);
  }

  undo(): void {
    this.#showingChange(() => this.session.undo());
  }

  redo(): void {
    this.#showingChange(() => this.session.redo());
  }

  #showingChange(step: () => void): void {
    const before = this.cues;
    step();
    const isChanged = ({ startMs, endMs, lines }: CheckedCue, index: number): boolean => {
      const old = before[index];
      return (
        old?.startMs !== startMs || old.endMs !== endMs || old.lines.join('\n') !== lines.join('\n')
      );
    };
    const index = this.cues.findIndex(isChanged);
    if (index < 0) return;
    this.select(index, { focus: index === this.ref.index ? undefined : { on: 'row' } });
  }

  #inRange(index: number): number {
    return Math.max(0, Math.min(index, this.track.cues.length - 1));
  }

  #change(change: Partial<View>): void {
    this.view.set({ ...this.view.get(), ...change });
  }
}
