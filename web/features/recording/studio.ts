import { toast } from 'sonner';
import { lastSettings } from '#web/product/uploads/last-settings.ts';
import type { Place } from '#web/product/uploads/option-fields.tsx';
import type { Uploader } from '#web/product/uploads/uploader.ts';
import { createStore } from '#web/shared/lib/store.ts';
import type { LocalRecordings, Take } from './backup/local-recordings.ts';
import type { Inputs } from './capture/inputs.ts';
import { type Session, startSession } from './session.ts';
import { uploadTake } from './upload-take.ts';

/** Which dialog is open. */
export type Step =
  | { name: 'setup'; place: Place }
  | { name: 'live'; session: Session }
  | { name: 'review'; take: Take };

/** Leads from choosing inputs to uploading. A recording goes on whatever dialog or screen is open. */
export class Studio {
  readonly step = createStore<Step | undefined>(undefined);
  readonly session = createStore<Session | undefined>(undefined);

  constructor(
    readonly localRecordings: LocalRecordings,
    private readonly uploader: Uploader,
  ) {}

  /** Sets up a new recording or, if one is being made, shows that. */
  open(place: Place): void {
    if (this.session.get()) this.showControls();
    else this.step.set({ name: 'setup', place });
  }

  showControls(): void {
    const session = this.session.get();
    this.step.set(session && { name: 'live', session });
  }

  close(): void {
    this.step.set(undefined);
  }

  start(inputs: Inputs, place: Place): void {
    const session = startSession(inputs, { ...lastSettings(), ...place }, this.localRecordings);
    this.session.set(session);
    this.showControls();
    void session.finished.then((take) => {
      this.session.set(undefined);
      this.step.set(take && { name: 'review', take });
      if (!take) toast.info('Nothing was recorded');
    });
  }

  review(take: Take): void {
    this.step.set({ name: 'review', take });
  }

  upload(take: Take): void {
    this.close();
    void uploadTake(take, this.localRecordings, this.uploader);
  }

  /** With its controls gone from the page, the microphone must not stay on. */
  shutDown(): void {
    const session = this.session.get();
    if (!session) return;
    session.recorder.stop();
    toast.info('Recording stopped', { description: 'You will find it on the dashboard.' });
  }

  /** Whether closing the page would end a recording, or lose one that has no backup. */
  needsThePage(): boolean {
    return this.session.get() !== undefined || this.localRecordings.hasUnsaved();
  }
}
