import JASSUB from 'jassub';
import { type AssDocument, DRAW_AHEAD_MS } from '#core/formats/write/ass-with-look.ts';
import type { FontFile } from '#core/looks/font-files.ts';
import type { Size } from '#core/looks/frame.ts';
import { loadFont } from './font-loading.ts';

const NO_CAPTIONS = '[Script Info]\nScriptType: v4.00+\n';

/** libass in a worker: the same library, document and fonts as a render has. */
export class CaptionRenderer {
  readonly #libass: JASSUB;
  readonly #ready: Promise<void>;
  readonly #fonts = new Set<FontFile>();
  #latest: AssDocument | undefined;
  #picture: Size | undefined;
  #ms = 0;

  /** A canvas can be handed to only one worker, so each renderer makes its own. */
  constructor(host: HTMLElement) {
    const canvas = host.appendChild(document.createElement('canvas'));
    canvas.className = 'absolute inset-0 size-full';
    // With a default font named, the library fetches none of its own.
    const fonts = { defaultFont: 'none', queryFonts: false } as const;
    this.#libass = new JASSUB({ canvas, subContent: NO_CAPTIONS, ...fonts });
    this.#ready = new Promise((resolve, reject) => {
      this.#libass._worker.addEventListener('error', () =>
        reject(new Error('libass did not load.')),
      );
      this.#libass.ready.then(resolve, reject);
    });
  }

  /** Settles once the document is drawn, or a later one has taken its place. */
  async show(script: AssDocument, picture: Size): Promise<void> {
    this.#latest = script;
    const [loaded] = await Promise.all([Promise.all(script.fonts.map(loadFont)), this.#ready]);
    if (this.#latest !== script) return;

    const added = script.fonts.flatMap((font, at) =>
      this.#fonts.has(font) ? [] : [new Uint8Array(loaded[at] ?? [])],
    );
    for (const font of script.fonts) this.#fonts.add(font);
    const { renderer } = this.#libass;
    await Promise.all([renderer.addFonts(added), renderer.setTrack(script.text)]);
    this.#picture = picture;
    await this.#paint(true);
  }

  drawAt(ms: number): void {
    if (ms === this.#ms) return;
    this.#ms = ms;
    void this.#paint(false);
  }

  async #paint(evenIfUnchanged: boolean): Promise<void> {
    if (!this.#picture || !this.#latest) return;
    const moment = { mediaTime: (this.#ms + DRAW_AHEAD_MS) / 1000, expectedDisplayTime: 0 };
    await this.#libass.manualRender({ ...this.#picture, ...moment }, evenIfUnchanged);
  }

  destroy(): void {
    this.#latest = undefined;
    // One that never started has nothing to give back.
    this.#libass.destroy().catch(() => undefined);
  }
}
