import { startOfFrame } from '../../../frames/timecode.ts';
import type { TextStyle } from '../../../transcript/model.ts';
import { changedStyle, PLAIN } from '../../../transcript/styles.ts';
import { readColour } from '../../colours.ts';
import {
  BASIC,
  COLOURS,
  COMMAND,
  EXTENDED,
  FPS,
  INDENT,
  ITALIC,
  MID_ROW,
  ROW_STARTS,
  ROWS,
  SPECIAL,
  TAB,
} from '../../scc/codes.ts';
import { OPEN_ENDED_MS, type SubtitleCue } from '../subtitles.ts';
import { Screen } from './screen.ts';

const SECOND_CHANNEL = 0x0800;

function styleAfter(attribute: number, before: TextStyle): TextStyle {
  const underline = attribute % 2 === 1 || undefined;
  if (attribute >= INDENT) return changedStyle(PLAIN, { underline });
  if (attribute >= ITALIC) return changedStyle(before, { italic: true, underline });
  return changedStyle(PLAIN, { colour: readColour(COLOURS[attribute >> 1] ?? ''), underline });
}

/**
 * Plays the first channel's words, and notes what is shown. A pop-on caption is a cue. Rows that
 * roll up or are painted on are a cue each, until the next begins, so that no word comes twice.
 */
export class Decoder {
  readonly cues: SubtitleCue[] = [];
  hasOtherChannels = false;

  #mode: 'pop-on' | 'direct' | 'text' = 'pop-on';
  #hidden = new Screen();
  #shown = new Screen();
  #shownSince: Pick<SubtitleCue, 'line' | 'startMs'> | undefined;
  #cursor = { row: ROWS - 1, column: 0, style: PLAIN };
  #now = { line: 0, startMs: 0 };
  #lastControl: number | undefined;
  #isOurs = true;

  play(word: number, frame: number, line: number): void {
    this.#now = { line, startMs: startOfFrame(frame, FPS) };
    const isControl = word >= 0x1000 && word < 0x2000;
    // Control codes are sent twice, in case one is lost.
    const isRepeat = isControl && word === this.#lastControl;
    this.#lastControl = isControl && !isRepeat ? word : undefined;
    if (isControl) this.#isOurs = (word & SECOND_CHANNEL) === 0;
    this.hasOtherChannels ||= !this.#isOurs;
    if (isRepeat || !this.#isOurs) return;

    if (isControl) this.#control(word);
    else for (const byte of [word >> 8, word & 0xff]) this.#write(BASIC[byte - 0x20]);
  }

  finish(): void {
    this.#takeDown(Math.max(this.#now.startMs, (this.#shownSince?.startMs ?? 0) + OPEN_ENDED_MS));
  }

  get #target(): Screen {
    return this.#mode === 'pop-on' ? this.#hidden : this.#shown;
  }

  #control(word: number): void {
    const cursor = this.#cursor;
    const row = ROW_STARTS.indexOf(word & ~0x1f);
    const extended = EXTENDED.map(({ first, characters }) => characters[word - first]).find(
      Boolean,
    );
    if (row >= 0) {
      this.#startRow(row, word & 0x1f);
    } else if ((word & ~0x0f) === MID_ROW) {
      this.#write(' ');
      cursor.style = styleAfter(word & 0x0f, cursor.style);
    } else if (word > TAB && word <= TAB + 3) {
      cursor.column += word - TAB;
    } else if (extended) {
      cursor.column = Math.max(0, cursor.column - 1);
      this.#write(extended);
    } else {
      this.#write(SPECIAL.characters[word - SPECIAL.first]);
      this.#command(word);
    }
  }

  #command(word: number): void {
    const cursor = this.#cursor;
    switch (word) {
      case COMMAND.popOn:
        this.#mode = 'pop-on';
        return;
      case COMMAND.paintOn:
      case COMMAND.rollUpTwo:
      case COMMAND.rollUpThree:
      case COMMAND.rollUpFour:
        this.#mode = 'direct';
        return;
      case COMMAND.restartText:
      case COMMAND.resumeText:
        this.#mode = 'text';
        return;
      case COMMAND.backspace:
        cursor.column = Math.max(0, cursor.column - 1);
        return this.#target.put(cursor.row, cursor.column, ' ', PLAIN);
      case COMMAND.deleteToEndOfRow:
        return this.#target.eraseRowFrom(cursor.row, cursor.column);
      case COMMAND.carriageReturn:
        if (this.#mode === 'direct') this.#takeDown();
        this.#cursor = { ...cursor, column: 0, style: PLAIN };
        return;
      case COMMAND.eraseShown:
        return this.#takeDown();
      case COMMAND.eraseHidden:
        return this.#hidden.erase();
      case COMMAND.flip:
        this.#takeDown();
        [this.#shown, this.#hidden] = [this.#hidden, this.#shown];
        this.#shownSince = this.#now;
        this.#mode = 'pop-on';
    }
  }

  #startRow(row: number, attribute: number): void {
    if (this.#mode === 'direct' && row !== this.#cursor.row) this.#takeDown();
    const column = attribute >= INDENT ? ((attribute - INDENT) >> 1) * 4 : 0;
    this.#cursor = { row, column, style: styleAfter(attribute, PLAIN) };
  }

  #write(character: string | undefined): void {
    if (character === undefined || this.#mode === 'text') return;
    if (this.#mode === 'direct') this.#shownSince ??= this.#now;
    const { row, style } = this.#cursor;
    this.#target.put(row, this.#cursor.column++, character, style);
  }

  #takeDown(endMs = this.#now.startMs): void {
    const content = this.#shown.content();
    if (content && this.#shownSince) this.cues.push({ ...this.#shownSince, endMs, ...content });
    this.#shown.erase();
    this.#shownSince = undefined;
  }
}
