import { Codec, CodecContext, type Stream } from 'node-av/lib';
import { refusals } from '../refusals.ts';

/** With 0 `threads`, FFmpeg takes as many as there are cores. */
export function openDecoder(stream: Stream, { threads = 1 } = {}): CodecContext {
  const codec = Codec.findDecoder(stream.codecpar.codecId);
  if (!codec) throw refusals.undecodable();
  const context = new CodecContext();
  context.allocContext3(codec);
  context.parametersToContext(stream.codecpar);
  context.pktTimebase = stream.timeBase;
  context.threadCount = threads;
  if (context.open2Sync(codec) < 0) {
    context.freeContext();
    throw refusals.undecodable();
  }
  return context;
}
