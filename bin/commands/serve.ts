import { Command, InvalidArgumentError, Option } from 'commander';
import { ensureNativePackages } from '../setup/native-packages.ts';
import type { ServeOptions } from './serve/options.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number up to 65535.');
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://example.com.');
}

function parsePasswordCost(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 10 && Number(text) <= 18) return Number(text);
  throw new InvalidArgumentError('A password cost is a whole number from 10 to 18.');
}

function option(flags: string, variable: string, description: string): Option {
  return new Option(flags, description).env(`CUEWRIGHT_${variable}`);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run the whole app on this machine')
    .addOption(
      option('--port <number>', 'PORT', 'the port, or 0 for any that is free')
        .argParser(parsePort)
        .default(3000),
    )
    .addOption(
      option('--data-dir <folder>', 'DATA_DIR', 'where accounts, files and transcripts are kept'),
    )
    .addOption(option('--model <name|folder>', 'MODEL', 'the Whisper model (default: small)'))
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
    .action(async (options: ServeOptions) => {
      ensureNativePackages();
      // Loaded here, so that the other commands don't wait for it.
      const { serve } = await import('./serve/serve.ts');
      await serve(options);
    });
}
