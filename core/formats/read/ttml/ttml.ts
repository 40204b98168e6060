// TTML, with its profiles IMSC and EBU-TT and the DFXP before it. https://www.w3.org/TR/ttml2/
import type { TimeSpan } from '../../../transcript/model.ts';
import { countWhile } from '../../../transcript/runs.ts';
import { OPEN_ENDED_MS, type SubtitleCue, type Subtitles, type Utterance } from '../subtitles.ts';
import { childElements, descendants, type Element, parseXml, textIn } from '../xml.ts';
import { type Properties, Styling, textStyleOf } from './styling.ts';
import { timeReaderFor } from './times.ts';

const CONTENT = new Set(['body', 'div', 'p', 'span']);
const RUBY_READINGS = new Set(['text', 'textContainer', 'delimiter']);

/** What an element hands down to what it holds. */
interface Context extends TimeSpan {
  properties: Properties;
  region: string | undefined;
  voice: string | undefined;
  keepsSpaces: boolean;
  /** Inside a paragraph, where its text is gathered. */
  pieces: Piece[] | undefined;
}

type Piece = Utterance & TimeSpan & { properties: Properties };

export function isTtml(text: string): boolean {
  return /^\s*</.test(text) && /<(?:\w+:)?tt[\s>]/.test(text);
}

class TtmlReader {
  readonly subtitles: Subtitles = { cues: [], unreadableLines: [] };
  readonly #styling: Styling;
  readonly #timeOf: (written: string) => number;
  readonly #agents: Map<string | undefined, string>;
  readonly #lineStarts: number[];

  constructor(root: Element, text: string) {
    this.#styling = new Styling(root);
    this.#timeOf = timeReaderFor(root);
    this.#lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    this.#agents = new Map(
      descendants(root, 'agent').map((agent) => {
        const [name] = childElements(agent, 'name');
        return [agent.attributes.id, name ? textIn(name).trim() : (agent.attributes.id ?? '')];
      }),
    );
  }

  /** Reads an element whose times count from `fromMs`, and gives the moment at which it is over. */
  read(element: Element, parent: Context, fromMs: number): number {
    const { begin = '0s', end, dur, region, agent, space, timeContainer } = element.attributes;
    const startMs = fromMs + this.#timeOf(begin);
    const statedEndMs = Math.min(
      end === undefined ? Infinity : fromMs + this.#timeOf(end),
      dur === undefined ? Infinity : startMs + this.#timeOf(dur),
    );
    const line = countWhile(this.#lineStarts, (start) => start <= element.offset);
    if (Number.isNaN(startMs + statedEndMs)) {
      this.subtitles.unreadableLines.push(line);
      return fromMs;
    }

    const context: Context = {
      startMs,
      endMs: Math.min(statedEndMs, parent.endMs),
      properties: { ...parent.properties, ...this.#styling.of(element) },
      region: region ?? parent.region,
      voice:
        agent
          ?.split(/\s+/)
          .map((id) => this.#agents.get(id) ?? id)
          .join(' / ') || parent.voice,
      keepsSpaces: space === undefined ? parent.keepsSpaces : space === 'preserve',
      pieces: element.name === 'p' ? [] : parent.pieces,
    };
    const lastEndMs = this.#readChildren(element, context, timeContainer === 'seq');
    if (element.name === 'p') this.#addCues(context.pieces ?? [], line);
    return statedEndMs === Infinity ? lastEndMs : statedEndMs;
  }

  #readChildren({ children }: Element, context: Context, isSequence: boolean): number {
    let lastEndMs = context.startMs;
    for (const child of children) {
      if (typeof child === 'string') {
        this.#addText(context.keepsSpaces ? child : child.replace(/[ \t\r\n]+/g, ' '), context);
        if (child.trim() !== '' && !isSequence) lastEndMs = Infinity;
      } else if (child.name === 'br') {
        this.#addText('\n', context);
      } else if (CONTENT.has(child.name)) {
        const fromMs = isSequence ? lastEndMs : context.startMs;
        lastEndMs = Math.max(lastEndMs, this.read(child, context, fromMs));
      }
    }
    return lastEndMs;
  }

  #addText(text: string, { pieces, region, voice, startMs, endMs, ...context }: Context): void {
    const properties = { ...this.#styling.ofRegion(region), ...context.properties };
    if (RUBY_READINGS.has(properties.ruby ?? '')) this.subtitles.hasOtherStyling = true;
    else if (startMs !== Infinity) {
      pieces?.push({ text, voice, style: textStyleOf(properties), startMs, endMs, properties });
    }
  }

  /** Spans that go together are one cue, and each keeps its own start as its words' time. */
  #addCues(pieces: readonly Piece[], line: number): void {
    const cues = new Map<number, SubtitleCue>();
    let last: SubtitleCue | undefined;
    for (const { startMs, endMs, properties, ...utterance } of pieces) {
      if (utterance.text.trim() === '') {
        last?.utterances.push(utterance);
        continue;
      }
      const placement = this.#styling.placementOf(properties);
      last = cues.get(endMs) ?? { line, startMs, endMs, utterances: [], placement };
      last.utterances.push(
        startMs > last.startMs ? { ...utterance, startMs: Math.round(startMs) } : utterance,
      );
      last.startMs = Math.min(last.startMs, startMs);
      cues.set(endMs, last);
    }
    for (const cue of cues.values()) {
      const endMs = cue.endMs === Infinity ? cue.startMs + OPEN_ENDED_MS : cue.endMs;
      this.subtitles.cues.push({
        ...cue,
        startMs: Math.round(cue.startMs),
        endMs: Math.round(endMs),
      });
    }
  }
}

export function readTtml(text: string): Subtitles {
  const root = parseXml(text, 'tt');
  const reader = new TtmlReader(root, text);
  const whole: Context = {
    startMs: 0,
    endMs: Infinity,
    properties: {},
    region: undefined,
    voice: undefined,
    keepsSpaces: root.attributes.space === 'preserve',
    pieces: undefined,
  };
  for (const body of childElements(root, 'body')) reader.read(body, whole, 0);
  return { ...reader.subtitles, language: root.attributes.lang || undefined };
}
