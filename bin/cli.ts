import { Command } from 'commander';
import { backupCommand } from './commands/backup.ts';
import { checkCommand } from './commands/check.ts';
import { convertCommand } from './commands/convert.ts';
import { modelsCommand } from './commands/models.ts';
import { renderCommand } from './commands/render.ts';
import { serveCommand } from './commands/serve.ts';
import { transcribeCommand } from './commands/transcribe.ts';
import { watchCommand } from './commands/watch.ts';

const program = new Command('cuewright')
  .description('Turns audio and video into transcripts and subtitles.')
  .showHelpAfterError('Add --help to see the options.');

program.addCommand(serveCommand(), { isDefault: true });
program.addCommand(transcribeCommand());
program.addCommand(watchCommand());
program.addCommand(convertCommand());
program.addCommand(checkCommand());
program.addCommand(renderCommand());
program.addCommand(modelsCommand());
program.addCommand(backupCommand());

await program.parseAsync();
