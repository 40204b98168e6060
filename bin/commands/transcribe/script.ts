import { importTranscript } from '#core/formats/import.ts';
import { isStl } from '#core/formats/read/stl.ts';
import { parseScript, type Script } from '#core/script/apply-script.ts';
import { textOfScriptFile } from '#core/script/script-file.ts';
import { Refusal } from '#engine/refusal.ts';
import { readImport } from '../read-subtitles.ts';
import { reasonFor, report } from '../report.ts';

/** Read before any model is, so that a wrong file costs no wait. The video's rate is known only later. */
export async function openScript(
  file: string,
  encoding?: string,
): Promise<(fps?: number) => Script> {
  try {
    const bytes = await readImport(file);
    if (isStl(bytes)) {
      const subtitles = importTranscript(bytes);
      return () => ({ subtitles });
    }
    const text = textOfScriptFile(bytes, encoding);
    const script = parseScript(text);
    const notices = 'subtitles' in script ? script.subtitles.notices : [];
    for (const { code, message } of notices)
      if (code !== 'assumed-frame-rate') report(file, message);
    return (fps) => parseScript(text, fps);
  } catch (cause) {
    throw new Refusal(`${file}: ${reasonFor(cause, file)}`);
  }
}
