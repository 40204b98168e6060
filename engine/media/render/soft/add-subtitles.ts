import { readFileSync } from 'node:fs';
import { iso6392 } from 'iso-639-2';
import * as av from 'node-av/constants';
import { Dictionary, FFmpegError, Packet, Rational, type Stream } from 'node-av/lib';
import type { SubtitleTrack } from '#core/clips/render-plan.ts';
import { baseLanguage, UNKNOWN_LANGUAGE } from '#core/languages.ts';
import { type FontFile, fontFileName } from '#core/looks/font-files.ts';
import { Refusal } from '../../../refusal.ts';
import { Demuxer, timeOf } from '../../input/demuxer.ts';
import { codecName } from '../../input/streams.ts';
import { openUpload } from '../../input/upload.ts';
import type { MediaSource } from '../../model.ts';
import { copyStream, Uncopyable } from '../../output/copy-stream.ts';
import { Muxer } from '../../output/muxer.ts';
import { fontPath } from '../picture/caption-files.ts';
import { shownSize } from '../picture/shape.ts';
import { type SoftContainer, type SubtitleStream, subtitleStream } from './subtitle-stream.ts';

export interface SoftOrder {
  source: MediaSource;
  container: SoftContainer;
  /** The first is the one that players show unless told. */
  subtitles: SubtitleTrack[];
  outPath: string;
  onProgress?: (fraction: number) => void;
}

const MILLISECONDS = new Rational(1, 1000);
const MUXERS = { mp4: 'mp4', mkv: 'matroska' } as const;
/** How a container says that it won't take a stream. */
const UNSUITED: number[] = [
  av.AVERROR_EINVAL,
  av.AVERROR_EXPERIMENTAL,
  av.AVERROR_INVALIDDATA,
  av.AVERROR_PATCHWELCOME,
];
/** The subtitles that a file may already have, and that each container can keep. */
const KEEPS = {
  mp4: ['mov_text'],
  mkv: ['subrip', 'ass', 'webvtt', 'dvd_subtitle', 'dvb_subtitle', 'hdmv_pgs_subtitle'],
};

/** Both name a language in three letters, and for twenty languages they differ. */
function languageCode(tag: string, container: SoftContainer): string {
  const base = baseLanguage(tag);
  const known = iso6392.find(({ iso6391, iso6392B }) => base === iso6391 || base === iso6392B);
  return (container === 'mp4' ? known?.iso6392T : undefined) ?? known?.iso6392B ?? UNKNOWN_LANGUAGE;
}

function keepLabels(input: Stream, container: SoftContainer): (copy: Stream) => void {
  return (copy) => {
    const labels = ['language', 'title'].flatMap((key) => {
      const value = input.metadata?.get(key);
      return value ? [[key, value] as const] : [];
    });
    copy.metadata = Dictionary.fromObject(Object.fromEntries(labels));
    copy.disposition = input.disposition;
    copy.sampleAspectRatio = input.sampleAspectRatio;
    if (input.codecpar.codecType === av.AVMEDIA_TYPE_SUBTITLE) {
      copy.clearDisposition(av.AV_DISPOSITION_DEFAULT);
    }
    // Apple's players know HEVC by this tag alone.
    if (container === 'mp4' && codecName(input) === 'hevc') copy.codecpar.codecTag = 'hvc1';
  };
}

/** Gives a function that writes the events which have started by a moment. */
function addTrack(
  muxer: Muxer,
  { codecId, header, events }: SubtitleStream,
  labels: { language: string; name: string; isDefault: boolean },
): (upToMs: number) => void {
  const write = muxer.add(MILLISECONDS, (stream) => {
    const { language, name } = labels;
    Object.assign(stream.codecpar, { codecType: av.AVMEDIA_TYPE_SUBTITLE, codecId });
    if (header) stream.codecpar.extradata = header;
    stream.metadata = Dictionary.fromObject({ language, title: name, handler_name: name });
    if (labels.isDefault) stream.setDisposition(av.AV_DISPOSITION_DEFAULT);
  });
  const waiting = events.toSorted((a, b) => a.startMs - b.startMs).reverse();

  return (upToMs) => {
    for (let event = waiting.at(-1); event && event.startMs <= upToMs; event = waiting.at(-1)) {
      using packet = new Packet();
      packet.alloc();
      packet.data = event.data;
      const [pts, duration] = [event.startMs, event.endMs - event.startMs].map(BigInt);
      write(Object.assign(packet, { pts, dts: pts, duration, isKeyframe: true }));
      waiting.pop();
    }
  };
}

function attachFont(muxer: Muxer, font: FontFile): void {
  muxer.add(MILLISECONDS, (stream) => {
    Object.assign(stream.codecpar, {
      codecType: av.AVMEDIA_TYPE_ATTACHMENT,
      codecId: av.AV_CODEC_ID_TTF,
      extradata: readFileSync(fontPath(font)),
    });
    stream.metadata = Dictionary.fromObject({
      filename: fontFileName(font),
      mimetype: 'application/x-truetype-font',
    });
  });
}

function cannotHold({ sounds, picture }: Demuxer, container: SoftContainer): Refusal {
  const codecs = new Set([...(picture ? [picture] : []), ...sounds].map(codecName));
  const other = container === 'mp4' ? 'Choose MKV, or burn' : 'Burn';
  return new Refusal(
    `This video (${[...codecs].join(', ')}) can't be copied into ${container.toUpperCase()} as it is. ${other} the captions in.`,
  );
}

/** Copies a video, with nothing encoded again, and adds subtitles. Gives notices of what it left out. */
export async function addSubtitles(order: SoftOrder): Promise<string[]> {
  const { container } = order;
  using upload = await openUpload(order.source);
  await using demuxer = await Demuxer.open(upload);
  const { picture, sounds, first } = demuxer;
  if (!picture) throw new Refusal('This file has no picture to add subtitles to.');
  first.workOutShowingTimes();

  using muxer = new Muxer(order.outPath, MUXERS[container]);
  const copy = (stream: Stream): ReturnType<typeof copyStream> =>
    copyStream(stream, muxer, keepLabels(stream, container));
  const [pictureWriter, soundWriters] = [copy(picture), sounds.map(copy)];

  const fonts = new Set<FontFile>();
  const added: ((upToMs: number) => void)[] = [];
  for (const { name, transcript } of order.subtitles) {
    const stream = await subtitleStream(transcript, container, shownSize(picture));
    const language = languageCode(transcript.language, container);
    added.push(addTrack(muxer, stream, { language, name, isDefault: added.length === 0 }));
    for (const font of stream.fonts) fonts.add(font);
  }
  const kept = first.subtitles.filter((stream) => KEEPS[container].includes(codecName(stream)));
  const keptWriters = new Map(kept.map((stream) => [stream, copy(stream)]));
  for (const font of fonts) attachFont(muxer, font);

  try {
    muxer.start();
    for await (const timed of demuxer.packets([...sounds.keys()], kept)) {
      for (const writeUpTo of added) writeUpTo(timeOf(timed) ?? 0);
      const ofSound = timed.track === undefined ? undefined : soundWriters[timed.track];
      (ofSound ?? keptWriters.get(timed.stream) ?? pictureWriter).write(timed);
      order.onProgress?.(demuxer.position / upload.bytes.size);
    }
    pictureWriter.finish();
  } catch (error) {
    const isRefused = error instanceof FFmpegError && UNSUITED.includes(error.code);
    throw isRefused || error instanceof Uncopyable ? cannotHold(demuxer, container) : error;
  }
  for (const writeUpTo of added) writeUpTo(demuxer.clock.endMs);
  await muxer.finish();

  const lost = first.subtitles.length - kept.length;
  const name = container.toUpperCase();
  return lost > 0 ? [`${name} can't hold ${lost} of the file's own subtitle tracks.`] : [];
}
