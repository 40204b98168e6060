import { frameOfLabel } from '../../../frames/timecode.ts';
import { FPS } from '../../scc/codes.ts';
import { LINE_END, type Subtitles } from '../subtitles.ts';
import { Decoder } from './decoder.ts';

const SIGNATURE = /^\s*Scenarist_SCC/;
const LINE = /^\s*(\d\d:\d\d:\d\d([:;.,])\d\d)((?:\s+[\da-f]{4})+)\s*$/i;
const WITHOUT_PARITY = 0x7f7f;

const OTHER_CHANNELS = {
  code: 'other-channels',
  message: 'Only the first caption channel was read.',
};

export function isScc(text: string): boolean {
  return SIGNATURE.test(text) || LINE.test(text.trimStart().split(LINE_END, 1)[0] ?? '');
}

/** Scenarist's files list the words of line 21 in hexadecimal, each line from a timecode on. */
export function readScc(text: string): Subtitles {
  const decoder = new Decoder();
  const unreadableLines: number[] = [];
  for (const [index, line] of text.split(LINE_END).entries()) {
    const [, label, mark, words = ''] = LINE.exec(line) ?? [];
    if (label === undefined) {
      if (line.trim() !== '' && !SIGNATURE.test(line)) unreadableLines.push(index + 1);
      continue;
    }
    const frame = frameOfLabel(label, { fps: FPS, startTimecode: mark === ':' ? ':' : ';' });
    for (const [offset, word] of words.trim().split(/\s+/).entries()) {
      decoder.play(parseInt(word, 16) & WITHOUT_PARITY, frame + offset, index + 1);
    }
  }
  decoder.finish();
  const notices = decoder.hasOtherChannels ? [OTHER_CHANNELS] : [];
  return { cues: decoder.cues, unreadableLines, frames: { fps: FPS }, notices };
}
