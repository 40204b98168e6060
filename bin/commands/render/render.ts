import { readFile, rename, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { fewWordsPreset } from '#core/captions/presets.ts';
import { type Aspect, Cut, type Framing } from '#core/clips/clip.ts';
import { planCut, requireDrawable } from '#core/clips/render-plan.ts';
import { reflowTrack, setLook } from '#core/edits/tracks.ts';
import { importTranscript } from '#core/formats/import.ts';
import { clockTime } from '#core/formats/timecode.ts';
import { languageName, UNKNOWN_LANGUAGE } from '#core/languages.ts';
import type { Look } from '#core/looks/look.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { measure, type Recording } from '#engine/media/render/measure.ts';
import { renderVideo } from '#engine/media/render/render-file.ts';
import { addSubtitles } from '#engine/media/render/soft/add-subtitles.ts';
import { renderSound } from '#engine/media/render/sound/render-sound.ts';
import { Refusal } from '#engine/refusal.ts';
import { readImport } from '../read-subtitles.ts';
import { reasonFor, report } from '../report.ts';
import { ProgressLine } from '../transcribe/progress-line.ts';
import { withScratchFolder } from '../transcribe/scratch-folder.ts';
import type { TranscribeOptions } from '../transcribe/transcriber.ts';

export interface RenderOptions extends Pick<TranscribeOptions, 'model' | 'language' | 'track'> {
  out: string;
  captions?: string;
  encoding?: string;
  look?: Look;
  words?: number;
  aspect?: Aspect;
  fit?: Framing['fit'];
  focus?: number;
  from?: number;
  to?: number;
  cutPauses?: boolean;
  cutFillers?: boolean;
  backdrop?: { colour?: string; imagePath?: string };
  soft?: boolean;
}

type Ending = 'mp4' | 'mkv' | 'mp3';
const MAX_IMAGE_BYTES = 50_000_000;

/** Checked before any work is done, so that a slip costs no wait. */
async function checkOut(file: string, { out, soft }: RenderOptions): Promise<Ending> {
  const allowed: Ending[] = soft ? ['mp4', 'mkv'] : ['mp4', 'mp3'];
  const ending = allowed.find((each) => extname(out).toLowerCase() === `.${each}`);
  if (!ending) throw new Refusal(`The name after --out has to end in .${allowed.join(' or .')}.`);

  const [input, existing, folder] = await Promise.all(
    [file, out, dirname(out)].map((path) => stat(path).catch(() => undefined)),
  );
  if (!folder?.isDirectory()) throw new Refusal(`There is no folder ${dirname(out)} to write in.`);
  if (existing && !existing.isFile()) throw new Refusal(`${out} is not a file.`);
  if (existing && existing.ino === input?.ino && existing.dev === input.dev) {
    throw new Refusal('The result would replace the recording. Give --out another name.');
  }
  return ending;
}

async function readImage(path: string): Promise<Uint8Array> {
  if ((await stat(path)).size > MAX_IMAGE_BYTES) throw new Refusal(`${path} is over 50 MB.`);
  return readFile(path);
}

async function captionsFor(
  file: string,
  { frames }: Recording,
  options: RenderOptions,
): Promise<Transcript> {
  const { captions, encoding, language } = options;
  if (captions === undefined) {
    const { openTranscriber } = await import('../transcribe/transcriber.ts');
    // A filler can be cut only where it was written down.
    return (await openTranscriber({ ...options, verbatim: options.cutFillers }))(file);
  }
  try {
    const read = importTranscript(await readImport(captions), { encoding, fps: frames?.fps });
    return { ...read, language: language ?? read.language };
  } catch (cause) {
    throw new Refusal(`${captions}: ${reasonFor(cause, captions)}`);
  }
}

function cutOf(options: RenderOptions, { durationMs }: Recording): Cut {
  const { from = 0, to, aspect, fit, focus } = options;
  if (to !== undefined && to <= from) throw new Refusal('--to has to be later than --from.');
  if (from >= durationMs) throw new Refusal(`This recording ends at ${clockTime(durationMs)}.`);
  return Cut.parse({
    startMs: from,
    endMs: to,
    dropsPauses: options.cutPauses,
    dropsFillers: options.cutFillers,
    framing: { aspect, fit, focus },
    backdrop: { colour: options.backdrop?.colour },
    look: options.look,
    fewWords: options.words,
  });
}

function asSoftTrack(transcript: Transcript, { look, words }: RenderOptions): Transcript {
  const { id = '', look: own } = transcript.tracks[0] ?? {};
  const looked = setLook(transcript, id, look ?? own);
  if (!words) return looked;
  return reflowTrack(looked, id, fewWordsPreset(looked.language, words), { keepHandTimed: false });
}

/** It works beside the result, which then takes its name in one step: whole, or not at all. */
export async function renderTo(file: string, options: RenderOptions): Promise<void> {
  const ending = await checkOut(file, options);
  const source = { path: file };
  const recording = await measure(source, options.track, options.to);
  const cut = cutOf(options, recording);
  const { imagePath } = options.backdrop ?? {};
  const image = imagePath === undefined ? undefined : await readImage(imagePath);
  const transcript = await captionsFor(file, recording, options);

  const progress = new ProgressLine();
  const onProgress = (done: number): void => progress.show(`Rendering ${basename(file)}`, done);
  const { tracks, durationMs } = recording;

  async function write(folder: string, outPath: string): Promise<string[]> {
    if (options.soft) {
      const { language } = transcript;
      const name = language === UNKNOWN_LANGUAGE ? 'Subtitles' : languageName(language);
      const subtitles = [{ name, transcript: asSoftTrack(transcript, options) }];
      const container = ending === 'mkv' ? 'mkv' : 'mp4';
      return addSubtitles({ source, container, subtitles, outPath });
    }
    const plan = planCut({ ...transcript, durationMs }, transcript, cut);
    if (ending === 'mp3') {
      await renderSound({
        source,
        tracks,
        spans: plan.spans,
        container: 'mp3',
        outPath,
        onProgress,
      });
    } else {
      requireDrawable(plan);
      await renderVideo({ source, tracks, plan, image, folder, outPath, onProgress });
    }
    return [];
  }

  const notices = await withScratchFolder(
    async (folder) => {
      const outPath = join(folder, 'result');
      const found = await write(folder, outPath).finally(() => progress.clear());
      await rename(outPath, options.out);
      return found;
    },
    dirname(resolve(options.out)),
  );
  for (const notice of [...transcript.notices.map(({ message }) => message), ...notices]) {
    report(file, notice);
  }
}
