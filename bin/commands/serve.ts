import { Command, InvalidArgumentError, Option } from 'commander';
import { dataFolderOption } from '../data-folder.ts';
import { ensureNativePackages } from '../setup/native-packages.ts';
import type { ServeOptions } from './serve/options.ts';

function wholeNumber(least: number, most: number, refusal: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(refusal);
  };
}

const parsePort = wholeNumber(0, 65_535, 'A port is a number up to 65535.');
const parsePasswordCost = wholeNumber(10, 18, 'A password cost is a whole number from 10 to 18.');
const parseStrictness = wholeNumber(1, 60_000, 'Give a whole number from 1 to 60000.');

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://example.com.');
}

function option(flags: string, variable: string, description: string): Option {
  return new Option(flags, description).env(`CUEWRIGHT_${variable}`);
}

/** For developers, so they are left out of the help. See local/strictness.ts. */
const STRICTNESS_OPTIONS = {
  INDEX_LAG_MS: '--index-lag-ms <number>',
  MAX_LAMBDAS: '--max-lambdas <number>',
  CALL_DELAY_MS: '--call-delay-ms <number>',
};

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('run the whole app on this machine')
    .addOption(
      option('--port <number>', 'PORT', 'the port, or 0 for any that is free')
        .argParser(parsePort)
        .default(3000),
    )
    .addOption(dataFolderOption())
    .option(
      '--private',
      'no sales pages, plans or quotas, and sign-up by invitation (env: CUEWRIGHT_PRIVATE)',
      // Commander would take any value of the variable for yes, even `false`.
      /^(1|true|yes|on)$/i.test(process.env.CUEWRIGHT_PRIVATE ?? ''),
    )
    .addOption(option('--model <name|folder>', 'MODEL', 'the speech model (default: auto)'))
    .addOption(option('--host <address>', 'HOST', 'the address to listen on').default('127.0.0.1'))
    .addOption(
      option('--public-url <url>', 'PUBLIC_URL', 'where browsers reach it, if not there').argParser(
        parseOrigin,
      ),
    )
    .addOption(
      option(
        '--password-cost <number>',
        'PASSWORD_COST',
        'how slow a password is to hash (default: 15)',
      ).argParser(parsePasswordCost),
    )
    .option('--build-only', 'build the app and end, for an installation that will be read-only')
    .action(async (options: ServeOptions) => {
      ensureNativePackages();
      // Loaded here, so that the other commands don't wait for it.
      const { serve } = await import('./serve/serve.ts');
      await serve(options);
    });
  for (const [variable, flags] of Object.entries(STRICTNESS_OPTIONS)) {
    command.addOption(option(flags, variable, '').argParser(parseStrictness).hideHelp());
  }
  return command;
}
