import * as av from 'node-av/constants';
import { withoutPlaceholders } from '#core/edits/placeholders.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { parseTime } from '#core/formats/timecode.ts';
import { assWithLook } from '#core/formats/write/ass-with-look.ts';
import type { FontFile } from '#core/looks/font-files.ts';
import type { Size } from '#core/looks/frame.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { type SubtitleEvent, TIMED_TEXT_HEADER, timedTextEvents } from './timed-text.ts';

export type SoftContainer = 'mp4' | 'mkv';

export interface SubtitleStream {
  codecId: av.AVCodecID;
  header?: Buffer;
  events: SubtitleEvent[];
  fonts: FontFile[];
}

const SRT_CUE = /^(\S+) --> (\S+)\r?\n((?:.+\r?\n)+)/gm;
const ASS_EVENT = /^Dialogue: (\d+),([^,]+),([^,]+),(.*)$/gm;

function eventOf(start = '', end = '', text: string): SubtitleEvent {
  return { startMs: parseTime(start) ?? 0, endMs: parseTime(end) ?? 0, data: Buffer.from(text) };
}

/** Matroska holds SRT's or ASS's own text, with the times taken out. Only ASS can have a look. */
export async function subtitleStream(
  edited: Transcript,
  container: SoftContainer,
  picture: Size,
): Promise<SubtitleStream> {
  const transcript = withoutPlaceholders(edited);
  if (container === 'mp4') {
    const events = timedTextEvents(transcript);
    return { codecId: av.AV_CODEC_ID_MOV_TEXT, header: TIMED_TEXT_HEADER, events, fonts: [] };
  }

  const [track] = transcript.tracks;
  if (track?.look) {
    const { text, fonts } = assWithLook({ transcript, track, look: track.look, picture });
    const events = [...text.matchAll(ASS_EVENT)].map(([, layer, start, end, rest], order) =>
      eventOf(start, end, [order, layer, rest].join()),
    );
    const header = Buffer.from(text.replace(/^Dialogue: .*\n/gm, ''));
    return { codecId: av.AV_CODEC_ID_ASS, header, events, fonts };
  }

  const srt = new TextDecoder().decode(await exportTranscript(transcript, 'srt'));
  const events = [...srt.matchAll(SRT_CUE)].map(([, start, end, text = '']) =>
    eventOf(start, end, text.trim()),
  );
  return { codecId: av.AV_CODEC_ID_SUBRIP, events, fonts: [] };
}
