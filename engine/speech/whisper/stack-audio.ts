import { Tensor } from 'onnxruntime-node';
import { stack } from '../numbers.ts';
import type { Encoded } from './encode.ts';
import { HIDDEN } from '../onnx/sessions.ts';

/** Lengthens a window to so many frames, with ones that the decoder can't see. */
function padTo(frames: number, window: Encoded): Encoded {
  const own = window.frameBias.length;
  if (own === frames) return window;

  const width = window.audioMean.length;
  const audio = new Int8Array(frames * width);
  audio.set(window.audio);
  const audioByChannel = new Int8Array(frames * width);
  for (let channel = 0; channel < width; channel++) {
    const line = window.audioByChannel.subarray(channel * own, (channel + 1) * own);
    audioByChannel.set(line, channel * frames);
  }
  const frameBias = new Float32Array(frames).fill(HIDDEN);
  frameBias.set(window.frameBias);
  return { ...window, audio, audioByChannel, frameBias };
}

/** Several windows as the rows of a batch. */
export function stackAudio(windows: readonly Encoded[]): Encoded {
  const frames = Math.max(...windows.map(({ frameBias }) => frameBias.length));
  const padded = windows.map((window) => padTo(frames, window));
  const field = <Name extends keyof Encoded>(name: Name): Encoded[Name][] =>
    padded.map((window) => window[name]);
  return {
    audio: stack(Int8Array, field('audio')),
    audioByChannel: stack(Int8Array, field('audioByChannel')),
    audioMean: stack(Float32Array, field('audioMean')),
    audioScales: stack(Float32Array, field('audioScales')),
    frameBias: stack(Float32Array, field('frameBias')),
  };
}

/** The inputs of a graph that listens to so many `rows` of audio. */
export function audioFeeds(
  stacked: Encoded,
  rows: number,
  width: number,
): Record<keyof Encoded, Tensor> {
  const frames = stacked.audio.length / rows / width;
  return {
    audio: new Tensor(stacked.audio, [rows, frames, width]),
    audioByChannel: new Tensor(stacked.audioByChannel, [rows, width, frames]),
    audioMean: new Tensor(stacked.audioMean, [rows, 1, width]),
    audioScales: new Tensor(stacked.audioScales, [rows, 1, width]),
    frameBias: new Tensor(stacked.frameBias, [rows, 1, frames]),
  };
}
