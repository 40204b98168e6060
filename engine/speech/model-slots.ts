import { loadGuide } from './guide/model.ts';
import type { Guide } from './guide/model.ts';
import type { ProvidedModel } from './models/ensure-model.ts';
import { releaseGraphs } from './onnx/sessions.ts';
import { loadLowerParakeet, loadUpperParakeet } from './parakeet/model.ts';
import type { LowerParakeet, Parakeet, UpperParakeet } from './parakeet/model.ts';
import { loadModel } from './whisper/model.ts';
import type { Model } from './whisper/model.ts';

/** Keeps one model open, until another is asked for. */
class Slot<Loaded extends object> {
  private held: { folder: string; model: Loaded } | undefined;

  constructor(private readonly load: (folder: string) => Promise<Loaded>) {}

  async open({ folder }: ProvidedModel): Promise<Loaded> {
    if (this.held?.folder !== folder) {
      await this.close();
      this.held = { folder, model: await this.load(folder) };
    }
    return this.held.model;
  }

  async close(): Promise<void> {
    const model = this.held?.model;
    this.held = undefined;
    if (model) await releaseGraphs(model);
  }
}

/**
 * The models that are in memory. Loading takes seconds, so they stay from chunk to chunk. Whisper
 * may be too large to be there with anything else, so it puts the others out, and they it.
 */
export class ModelSlots {
  private readonly guideSlot = new Slot(loadGuide);
  private readonly whisperSlot = new Slot(loadModel);
  private readonly lowerSlot = new Slot(loadLowerParakeet);
  private readonly upperSlot = new Slot<UpperParakeet>(loadUpperParakeet);

  async guide(model: ProvidedModel): Promise<Guide> {
    await this.whisperSlot.close();
    return this.guideSlot.open(model);
  }

  async whisper(model: ProvidedModel): Promise<Model> {
    for (const slot of [this.guideSlot, this.lowerSlot, this.upperSlot]) await slot.close();
    return this.whisperSlot.open(model);
  }

  async lowerParakeet(model: ProvidedModel): Promise<LowerParakeet> {
    await this.whisperSlot.close();
    return this.lowerSlot.open(model);
  }

  async parakeet(model: ProvidedModel): Promise<Parakeet> {
    return { ...(await this.lowerParakeet(model)), ...(await this.upperSlot.open(model)) };
  }

  async close(): Promise<void> {
    const slots = [this.guideSlot, this.whisperSlot, this.lowerSlot, this.upperSlot];
    await Promise.all(slots.map((slot) => slot.close()));
  }
}
