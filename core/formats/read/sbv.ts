import { LINE_END, millisecondsOf, type Subtitles } from './subtitles.ts';

const TIME = String.raw`(\d{1,6}):(\d{1,2}):(\d{1,2})\.(\d+)`;
const TIMINGS = new RegExp(`^${TIME} ?, ?${TIME}$`);

/** The first times in a file say what it is. Later ones may be its text. */
export function isSbv(text: string): boolean {
  const [, mark] = /^[ \t]*\d+:\d+:\d+[.,:;]\d+ *(,|-+>)/m.exec(text) ?? [];
  return mark === ',';
}

/** YouTube's SubViewer files: blocks of times and plain text. */
export function readSbv(text: string): Subtitles {
  const subtitles: Subtitles = { cues: [], unreadableLines: [] };
  const lines = text.split(LINE_END).map((line) => line.trim());
  let open: { text: string } | undefined;

  for (const [index, line] of lines.entries()) {
    const timings = TIMINGS.exec(line);
    if (timings) {
      open = { text: '' };
      const [startMs, endMs] = [
        millisecondsOf(timings.slice(1, 5)),
        millisecondsOf(timings.slice(5)),
      ];
      subtitles.cues.push({ line: index + 1, startMs, endMs, utterances: [open] });
    } else if (line !== '') {
      const opensBlock = (lines[index - 1] ?? '') === '';
      if (opensBlock && open?.text !== '') {
        subtitles.unreadableLines.push(index + 1);
        open = undefined;
      }
      if (open) open.text += `${line.replace(/\[br\]/gi, '\n')}\n`;
    }
  }
  return subtitles;
}
