// It looks through the folder again and again. Change notices don't cross a network share, and
// don't say when a copy has ended.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#engine/refusal.ts';
import { reasonFor, report } from '../report.ts';
import {
  type SpeechOptions,
  type Transcriber,
  transcriberFor,
} from '../transcribe/speech-options.ts';
import { Ledger } from './ledger.ts';
import { editionOf, type Video, videosIn } from './library.ts';
import { isTheFilesFault, subtitleVideo } from './subtitle-video.ts';

export interface WatchOptions extends SpeechOptions {
  settle: number;
  once?: boolean;
}

/** A large library is looked through for no more than a twentieth of the time. */
const REST_FOR_EACH_MS_OF_LOOKING = 20;
const TRY_AGAIN_AFTER_MINUTES = 10;
/** A restart during a long film counts as one too, so there is room for a few. */
const MOST_STARTS = 5;

class Watcher {
  /** By path: the edition that a video was seen in, and when it may be taken up if that stays so. */
  private pending = new Map<string, { edition: string; dueAt: number; hasFailed?: boolean }>();

  constructor(
    private readonly ledger: Ledger,
    private readonly transcriber: Transcriber,
    private readonly settleMs: number,
  ) {}

  /** Whether any video is still being copied, or has yet to prove that it isn't. */
  get isWaiting(): boolean {
    return [...this.pending.values()].some(({ hasFailed }) => !hasFailed);
  }

  /** Gives those that need subtitles, and have been still for long enough. */
  async due(videos: Video[]): Promise<Video[]> {
    const before = this.pending;
    this.pending = new Map();
    const due: Video[] = [];
    for (const video of videos) {
      const edition = await this.editionNeedingWork(video);
      if (edition === undefined) continue;
      const seen = before.get(video.path);
      const next =
        seen?.edition === edition ? seen : { edition, dueAt: Date.now() + this.settleMs };
      this.pending.set(video.path, next);
      if (next.dueAt <= Date.now()) due.push(video);
    }
    return due;
  }

  /** Our own subtitles are made again if the video has changed since, as when a copy had stalled. */
  private async editionNeedingWork({ path, sidecars }: Video): Promise<string | undefined> {
    const entry = this.ledger.get(path);
    for (const sidecar of sidecars) {
      if (!entry?.written || (await editionOf(sidecar)) !== entry.written) return undefined;
    }
    const edition = await editionOf(path);
    const lostItsSubtitles = entry?.written !== undefined && sidecars.length === 0;
    const isDone = entry?.edition === edition && entry?.outcome !== undefined && !lostItsSubtitles;
    return isDone ? undefined : edition;
  }

  async takeUp(video: Video): Promise<void> {
    const { path } = video;
    const edition = this.pending.get(path)?.edition;
    if (edition === undefined || (await editionOf(path)) !== edition) return;

    const earlier = this.ledger.get(path);
    const starts = (earlier?.edition === edition ? earlier.starts : 0) + 1;
    const written = video.sidecars.length > 0 ? earlier?.written : undefined;
    const entry = { edition, starts: 0, written };
    try {
      if (starts > MOST_STARTS)
        throw new Refusal(`It was begun ${MOST_STARTS} times, and never finished.`);
      this.ledger.set(path, { ...entry, starts });
      await this.ledger.save();

      const result = await subtitleVideo(video, edition, this.transcriber);
      this.ledger.set(path, { ...entry, ...result });
      this.pending.delete(path);
      if (result.outcome) report(path, result.outcome);
    } catch (error) {
      const reason = reasonFor(error, path);
      const isFinal = isTheFilesFault(error);
      this.ledger.set(path, { ...entry, outcome: isFinal ? reason : undefined });
      const dueAt = Date.now() + TRY_AGAIN_AFTER_MINUTES * 60_000;
      this.pending.set(path, { edition, dueAt, hasFailed: true });
      report(path, isFinal ? reason : `${reason} (It will be tried again.)`);
      process.exitCode = 1;
    }
    await this.ledger.save().catch((error: unknown) => report(path, reasonFor(error, path)));
  }
}

export async function watch(folder: string, options: WatchOptions): Promise<void> {
  const ledger = await Ledger.open(folder);
  await ledger.save().catch(() => {
    throw new Refusal(`${folder}: This is no folder that subtitles can be written in.`);
  });
  const settleMs = options.settle * 1000;
  const watcher = new Watcher(ledger, await transcriberFor(options), settleMs);
  if (!options.once) console.error(`Watching ${folder}. Press Ctrl+C to stop.`);

  while (true) {
    const startedAt = Date.now();
    // A share that has gone away may come back.
    const due = await watcher.due(await videosIn(folder).catch(() => []));
    const lookedForMs = Date.now() - startedAt;
    for (const video of due) await watcher.takeUp(video);

    if (options.once && !watcher.isWaiting) return;
    await sleep(Math.max(settleMs / 2, lookedForMs * REST_FOR_EACH_MS_OF_LOOKING));
  }
}
