import * as av from 'node-av/constants';
import {
  avChannelLayoutDefault,
  FFmpegError,
  SoftwareResampleContext,
  type ChannelLayout,
  type Frame,
} from 'node-av/lib';

/** Left and right samples in turn, with full scale at 1. Valid only until the next call. */
export type StereoSamples = Float32Array;

const LEFT_SPEAKERS =
  av.AV_CH_FRONT_LEFT | av.AV_CH_FRONT_LEFT_OF_CENTER | av.AV_CH_SIDE_LEFT | av.AV_CH_BACK_LEFT;
const RIGHT_SPEAKERS =
  av.AV_CH_FRONT_RIGHT | av.AV_CH_FRONT_RIGHT_OF_CENTER | av.AV_CH_SIDE_RIGHT | av.AV_CH_BACK_RIGHT;

/** Converts frames of one sample rate, format and layout to stereo at the wanted rate. */
export class StereoResampler implements Disposable {
  private readonly context = new SoftwareResampleContext();
  readonly inputRate: number;
  readonly inputChannels: number;
  private readonly inputFormat: Frame['format'];
  private output = new Float32Array(0);

  /** @param channel The one to take alone. By default all are folded into two. */
  constructor(first: Frame, rate: number, channel?: number) {
    this.inputRate = first.sampleRate;
    this.inputChannels = first.channels;
    this.inputFormat = first.format;

    const { context } = this;
    const result = context.allocSetOpts2(
      av.AV_CHANNEL_LAYOUT_STEREO,
      av.AV_SAMPLE_FMT_FLT,
      rate,
      anyLayoutOf(first.channels),
      first.format as av.AVSampleFormat,
      first.sampleRate,
    );
    FFmpegError.throwIfError(result, 'Setting up the resampler');
    const layout = first.channelLayout;
    const matrix = channel === undefined ? foldingMatrix(layout) : pickingMatrix(layout, channel);
    FFmpegError.throwIfError(context.setMatrix(matrix, first.channels), 'Setting the downmix');
    FFmpegError.throwIfError(context.init(), 'Starting the resampler');
  }

  accepts(frame: Frame): boolean {
    return (
      frame.sampleRate === this.inputRate &&
      frame.channels === this.inputChannels &&
      frame.format === this.inputFormat
    );
  }

  /** With no frame, returns the last few samples that the filter was holding. */
  convert(frame?: Frame): StereoSamples {
    const inputCount = frame?.nbSamples ?? 0;
    const room = this.context.getOutSamples(inputCount) + 1;
    if (this.output.length < 2 * room) this.output = new Float32Array(4 * room);

    const planes = frame?.extendedData ?? null;
    const count = this.context.convertSync(
      [Buffer.from(this.output.buffer)],
      room,
      planes,
      inputCount,
    );
    FFmpegError.throwIfError(count, 'Resampling');
    return this.output.subarray(0, 2 * count);
  }

  [Symbol.dispose](): void {
    this.context.free();
  }
}

/** The matrix does the mixing, so the resampler needs a layout only for its number of channels. */
function anyLayoutOf(channels: number): ChannelLayout {
  if (channels <= 8) return avChannelLayoutDefault(channels);
  return { order: av.AV_CHANNEL_ORDER_UNSPEC, nbChannels: channels, mask: 0n };
}

/** Each input channel's share of the left output, then each one's share of the right. */
function foldingMatrix(layout: ChannelLayout): number[] {
  if (layout.nbChannels === 1) return [1, 1];
  if (layout.nbChannels === 2) return [1, 0, 0, 1];
  const shares = speakersOf(layout).map(sharesOf);
  return [...shares.map(([left]) => left), ...shares.map(([, right]) => right)];
}

function pickingMatrix({ nbChannels }: ChannelLayout, channel: number): number[] {
  const shares = Array.from({ length: nbChannels }, (_, index) => (index === channel ? 1 : 0));
  return [...shares, ...shares];
}

/** Channels with no named speakers are a field recorder's microphones: left and right in turn. */
function speakersOf({ order, nbChannels, mask }: ChannelLayout): bigint[] {
  const bits = Array.from({ length: 64 }, (_, bit) => 1n << BigInt(bit));
  const named = order === av.AV_CHANNEL_ORDER_NATIVE ? bits.filter((bit) => mask & bit) : [];
  if (named.length === nbChannels) return named;
  return Array.from({ length: nbChannels }, (_, index) =>
    index % 2 === 0 ? av.AV_CH_FRONT_LEFT : av.AV_CH_FRONT_RIGHT,
  );
}

/**
 * Dialogue lives in the centre, so it leads. Unlike FFmpeg's own downmix this drops no channel,
 * since some recorders label a microphone as the bass channel.
 */
function sharesOf(speaker: bigint): [left: number, right: number] {
  if (speaker === av.AV_CH_FRONT_CENTER) return [0.8, 0.8];
  if (speaker & LEFT_SPEAKERS) return [0.5, 0];
  if (speaker & RIGHT_SPEAKERS) return [0, 0.5];
  return [0.25, 0.25];
}
