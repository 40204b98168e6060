import { formatBytes } from '#core/files/sizes.ts';
import { Refusal } from '#engine/refusal.ts';
import { MODELS_OF_AUTO } from '#engine/speech/choose-lineup.ts';
import { AUTO } from '#engine/speech/lineup.ts';
import { type CachedModel, cachedModels, removeModel } from '#engine/speech/models/cache.ts';
import { type ModelName, sourceOf } from '#engine/speech/models/ensure-model.ts';
import { defaultModelCache } from '../../model-cache.ts';
import { provideModel } from '../transcribe/models.ts';
import { ProgressLine } from '../transcribe/progress-line.ts';

function nameOf({ id }: CachedModel): string {
  return id.replace(/^openai--whisper-/, '').replace('--', '/');
}

function stateOf(model: CachedModel | undefined, isReady: boolean): string {
  if (!model) return 'not fetched';
  return `${isReady ? 'ready' : 'not ready'}, ${formatBytes(model.bytes)}`;
}

export async function listModels(): Promise<void> {
  const cacheDir = defaultModelCache();
  const others = new Set(await cachedModels(cacheDir));
  const rows = [['NAME', 'STATE', 'USED BY DEFAULT FOR']];
  for (const model of MODELS_OF_AUTO) {
    const { id, family } = await sourceOf(model);
    const cached = [...others].find((each) => each.id === id);
    if (cached) others.delete(cached);
    rows.push([
      model.name,
      stateOf(cached, cached?.families.includes(family) ?? false),
      model.purpose,
    ]);
  }
  for (const model of others) rows.push([nameOf(model), stateOf(model, model.families.length > 0)]);

  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    );
  }
  console.error(`\nThey are kept in ${cacheDir}, which can be copied to another machine.`);
}

/** With what using it would fetch as well: Parakeet needs its guide, which is `base` built another way. */
async function modelsCalled(name: string): Promise<ModelName[]> {
  const usual = MODELS_OF_AUTO.filter(({ isAlwaysNeeded }) => isAlwaysNeeded);
  if (name === AUTO) return usual;
  const guides = usual.filter(({ asGuide }) => asGuide);
  const isParakeet = (await sourceOf({ name })).family === 'parakeet';
  return [{ name }, ...guides.filter((guide) => isParakeet || guide.name === name)];
}

export async function fetchModels(names: string[], all: boolean): Promise<void> {
  const asked = await Promise.all((names.length > 0 || all ? names : [AUTO]).map(modelsCalled));
  const progress = new ProgressLine();
  const ready = new Set<string>();
  for (const model of [...asked.flat(), ...(all ? MODELS_OF_AUTO : [])]) {
    const { title } = await provideModel(model, progress).finally(() => progress.clear());
    if (!ready.has(title)) console.error(`${title} is ready.`);
    ready.add(title);
  }
}

export async function removeModels(names: string[]): Promise<void> {
  const cacheDir = defaultModelCache();
  for (const name of names) {
    const source = await sourceOf({ name }).catch(() => undefined);
    const cached = await cachedModels(cacheDir);
    const model = cached.find((each) => nameOf(each) === name || each.id === source?.id);
    if (!model)
      throw new Refusal(`This machine has no model "${name}". See cuewright models list.`);
    await removeModel(cacheDir, model);
    console.error(`Removed ${name}, which had ${formatBytes(model.bytes)}.`);
  }
}
