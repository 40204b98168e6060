import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FIXED_PATHS, pageFileOf } from '#core/deployment/site.ts';
import { FONT_FILES, fontAddress } from '#core/looks/font-files.ts';
import type * as Prerenderer from '#web/prerender.tsx';
import { cachedBuild } from '../setup/cached-build.js';
import { projectRoot } from '../setup/paths.js';

const SOURCES = ['web', 'core', 'vite.config.ts', 'bin/build/web.ts'];

async function writeFixedPages(outDir: string, prerendererFile: string): Promise<void> {
  const { prerender } = (await import(pathToFileURL(prerendererFile).href)) as typeof Prerenderer;
  const shell = await readFile(join(outDir, 'index.html'), 'utf8');
  for (const path of FIXED_PATHS) {
    const file = join(outDir, pageFileOf(path));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await prerender(shell, path));
  }
}

async function copyCaptionFonts(outDir: string): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  for (const font of FONT_FILES) await cp(resolve(font), join(outDir, fontAddress(font)));
}

export function buildWeb(): Promise<string> {
  return cachedBuild('web', SOURCES, async (outDir) => {
    console.error('Building the web app.');
    // Vite would follow a NODE_ENV that is already set, and ship React's development build.
    process.env.NODE_ENV = 'production';
    const vite = await import('vite');
    const common = { configFile: join(projectRoot, 'vite.config.ts'), logLevel: 'error' } as const;
    await vite.build({ ...common, build: { outDir } });

    await copyCaptionFonts(outDir);

    const forNode = join(outDir, 'prerenderer');
    await vite.build({
      ...common,
      build: { outDir: forNode, ssr: 'prerender.tsx', copyPublicDir: false },
    });
    await writeFixedPages(outDir, join(forNode, 'prerender.js'));
    await rm(forNode, { recursive: true });
  });
}
