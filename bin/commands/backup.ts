import { resolve } from 'node:path';
import { Command } from 'commander';
import { formatBytes } from '#core/files/sizes.ts';
import { dataFolderOption } from '../data-folder.ts';
import { reasonFor } from './report.ts';

export function backupCommand(): Command {
  return new Command('backup')
    .description('Copy the data folder as of one moment, even while the server runs.')
    .argument('<folder>', 'a new folder for the copy; to restore it, serve it with --data-dir')
    .addOption(dataFolderOption())
    .action(async (folder: string, { dataDir }: { dataDir: string }) => {
      const { backUp } = await import('#local/backup/back-up.ts');
      try {
        const bytes = await backUp(resolve(dataDir), resolve(folder));
        console.error(`Wrote ${folder}, which has ${formatBytes(bytes)}.`);
      } catch (error) {
        console.error(`No backup was made. ${reasonFor(error, '')}`);
        process.exitCode = 1;
      }
    });
}
