import { exportTranscript } from '#core/formats/export.ts';
import { checkImportSize, importTranscript } from '#core/formats/import.ts';
import { isStl } from '#core/formats/read/stl.ts';
import { textOfScriptFile } from '#core/script/script-file.ts';

/** STL isn't text, so it is shown as the WebVTT that says the same. */
export async function textOfScript(file: File): Promise<string> {
  checkImportSize(file.name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return textOfScriptFile(
    isStl(bytes) ? await exportTranscript(importTranscript(bytes), 'vtt') : bytes,
  );
}
