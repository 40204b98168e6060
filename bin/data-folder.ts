import { join } from 'node:path';
import { Option } from 'commander';
import { isInstalledPackage, projectRoot } from './setup/paths.js';

export function dataFolderOption(): Option {
  const usual = isInstalledPackage ? 'cuewright-data' : join(projectRoot, 'data');
  return new Option('--data-dir <folder>', 'where accounts, files and transcripts are kept')
    .env('CUEWRIGHT_DATA_DIR')
    .default(usual, isInstalledPackage ? usual : 'data');
}
