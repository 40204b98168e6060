import { fileURLToPath } from 'node:url';
import { DISK_FULL, isDiskFull } from '#core/deployment/disk-full.ts';
import { startRuntime } from '#local/runtime.ts';
import { StartupError } from '#local/startup-error.ts';
import { buildForOneMachine } from '../../build/one-machine.ts';
import { runtimeOptions, type ServeOptions } from './options.ts';

/** The first signal asks for a clean stop. With no listener left, a second one ends the process. */
function stopRequested(): Promise<void> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  return new Promise((resolve) => {
    const onSignal = (): void => {
      // npm passes on the terminal's Ctrl+C, which this process has already had.
      setTimeout(() => signals.forEach((signal) => process.off(signal, onSignal)), 1000).unref();
      resolve();
    };
    for (const signal of signals) process.on(signal, onSignal);
  });
}

export async function serve(given: ServeOptions): Promise<void> {
  const options = runtimeOptions(given);
  const worker = fileURLToPath(new URL('worker.js', import.meta.url));
  const built = { ...(await buildForOneMachine()), worker };
  if (given.buildOnly) return;

  try {
    const runtime = await startRuntime({ ...options, built, print: console.log });
    const stopped = stopRequested();
    console.log(`Cuewright is ready at ${runtime.origin}`);
    console.log(`Its data is in ${options.dataFolder}. Press Ctrl+C to stop it.`);
    await stopped;
    await runtime.stop();
  } catch (error) {
    if (isDiskFull(error)) console.error(DISK_FULL);
    else if (error instanceof StartupError) console.error(error.message);
    else throw error;
    process.exitCode = 1;
  }
}
