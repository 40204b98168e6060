import { Command } from 'commander';
import { ensureNativePackages } from '../setup/native-packages.ts';
import type * as Models from './models/models.ts';
import { reportingRefusals } from './report.ts';
import { parseModel } from './transcribe/speech-options.ts';

/** Loaded late, so that the other commands don't wait for it. */
const load = (): Promise<typeof Models> => import('./models/models.ts');

export function modelsCommand(): Command {
  const command = new Command('models').description('List, fetch and remove speech models.');
  command
    .command('list', { isDefault: true })
    .description('show which models this machine has')
    .action(async () => (await load()).listModels());
  command
    .command('fetch')
    .description('download and build models, for a machine that will be offline')
    .argument('[name...]', 'as for --model (default: those that most recordings need)')
    .option('--all', 'everything that auto can need, in any language')
    .action(async (names: string[], { all = false }: { all?: boolean }) => {
      ensureNativePackages();
      await reportingRefusals(async () => (await load()).fetchModels(names.map(parseModel), all));
    });
  command
    .command('remove')
    .description('delete models, which are fetched again when they are needed')
    .argument('<name...>', 'as the list shows them')
    .action((names: string[]) =>
      reportingRefusals(async () => (await load()).removeModels(names.map(parseModel))),
    );
  return command;
}
