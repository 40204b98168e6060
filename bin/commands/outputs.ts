import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from '#core/formats/catalogue.ts';
import { type ExportedFile, exportFile } from '#core/formats/export.ts';
import type { Transcript } from '#core/transcript/model.ts';

/** One kind of file that is written of a transcript. */
export interface Output {
  name: string;
  extension: string;
  make: (transcript: Transcript) => Promise<ExportedFile> | ExportedFile;
}

export function outputOf(format: ExportFormat, options: ExportOptions = {}): Output {
  return {
    name: format,
    extension: EXPORT_FORMATS[format].extension,
    make: (transcript) => exportFile(transcript, format, options),
  };
}
