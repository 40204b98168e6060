import type { TypesRunBy } from '../domain/work/job-table.ts';
import { defineRunner } from './define-runner.ts';
import { accountExport } from './kinds/account-export.ts';
import { freeSpace } from './kinds/free-space.ts';
import { linkImport } from './kinds/link-import.ts';
import { shotDetection } from './kinds/shot-detection.ts';
import { silencedCopy } from './kinds/silenced-copy.ts';
import { speakerRelabelling } from './kinds/speaker-relabelling.ts';
import { zipExport } from './kinds/zip-export.ts';

export const handler = defineRunner<TypesRunBy<'run-heavy'>>({
  account_export: accountExport,
  free_space: freeSpace,
  link_import: linkImport,
  shot_detection: shotDetection,
  silenced_copy: silencedCopy,
  speaker_relabelling: speakerRelabelling,
  zip_export: zipExport,
});
