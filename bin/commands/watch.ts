import { Command, InvalidArgumentError } from 'commander';
import { ensureNativePackages } from '../setup/native-packages.ts';
import { reportingRefusals } from './report.ts';
import { addSpeechOptions } from './transcribe/speech-options.ts';
import type { WatchOptions } from './watch/watch.ts';

function parseSeconds(text: string): number {
  if (Number(text) >= 0.1 && Number(text) <= 3600) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds from 0.1 to 3600.');
}

export function watchCommand(): Command {
  const command = new Command('watch')
    .description('Write NAME.LANG.srt beside each video in a folder that has no subtitles.')
    .argument('<folder>', 'a media library, with any folders inside it')
    .option(
      '--settle <seconds>',
      'how long a file must be unchanged to count as whole',
      parseSeconds,
      5,
    )
    .option('--once', 'do what is there, and end');

  return addSpeechOptions(command).action(async (folder: string, options: WatchOptions) => {
    ensureNativePackages();
    const { watch } = await import('./watch/watch.ts');
    await reportingRefusals(() => watch(folder, options));
  });
}
