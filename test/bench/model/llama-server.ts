// conda-forge's llama.cpp, serving a small model. Both are kept beside the speech models.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultModelCache, hubEndpoint } from '#bin/model-cache.ts';
import { eventually } from '#test/support/user.ts';

const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'model.safetensors'];
const CONTEXT_TOKENS = '2048';

const home = join(defaultModelCache(), 'llama-bench');
const program = (name: string) => join(home, 'conda/bin', name);
const weights = join(home, 'model.gguf');

async function install() {
  if (existsSync(weights)) return;
  mkdirSync(home, { recursive: true });
  const packages = ['-c', 'conda-forge', 'llama.cpp', 'gguf'];
  execFileSync('micromamba', ['create', '-y', '-q', '-p', join(home, 'conda'), ...packages]);
  for (const file of FILES) {
    const hub = hubEndpoint() ?? 'https://huggingface.co';
    const response = await fetch(`${hub}/${MODEL}/resolve/main/${file}`);
    if (!response.ok) throw new Error(`${MODEL}'s ${file} answered ${response.status}`);
    writeFileSync(join(home, file), Buffer.from(await response.arrayBuffer()));
  }
  const script = fileURLToPath(new URL('to_gguf.py', import.meta.url));
  execFileSync(program('python'), [script, home, `${weights}.part`]);
  renameSync(`${weights}.part`, weights);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return String(port);
}

export async function startLlamaServer() {
  await install();
  const port = await freePort();
  const options = ['--host', '127.0.0.1', '--port', port, '--seed', '1', '--parallel', '1'];
  const child = spawn(program('llama-server'), ['-m', weights, '-c', CONTEXT_TOKENS, ...options], {
    stdio: 'ignore',
  });
  const origin = `http://127.0.0.1:${port}`;
  await eventually(() =>
    fetch(`${origin}/health`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return {
    env: {
      CUEWRIGHT_LANGUAGE_MODEL: MODEL,
      CUEWRIGHT_LANGUAGE_MODEL_URL: `${origin}/v1`,
      CUEWRIGHT_LANGUAGE_MODEL_CONTEXT: CONTEXT_TOKENS,
    },
    stop: () => child.kill(),
  };
}
