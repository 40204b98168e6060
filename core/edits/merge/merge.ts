/** Joins the changes of two transcripts that came from one base: by word, cue and speaker. */
import { languageName } from '../../languages.ts';
import type { Transcript } from '../../transcript/model.ts';
import { positionOf } from '../../transcript/positions.ts';
import { joinWords } from '../../transcript/text.ts';
import { requireConsistent } from '../consistency.ts';
import { MAX_UNWRITTEN } from '../edit.ts';
import { areSame, isSame } from '../edits-between.ts';
import { EditRefused } from '../refusal.ts';
import { eachVersion, leadingSide, mergeValue } from './sides.ts';
import type { Clash, Settle, Side, Versions } from './sides.ts';
import { mergeSpeakerList, withOwnSpeakers } from './speakers.ts';
import { mergeTracks, withOwnTracks } from './tracks.ts';
import { mergeWords } from './words.ts';

const WORDS_SHOWN = 40;

export interface Merge {
  transcript: Transcript;
  clashes: Clash[];
}

/** By a clash's key, whose change stands. Without an answer, mine does. */
export type Answers = Readonly<Record<string, Side>>;

/** A new recognition or an import counts its ids afresh, so they name other words. */
function isReplacement(base: Transcript, { words }: Transcript): boolean {
  const strangers = words.filter(({ id, text, startMs }) => {
    const old = base.words[positionOf(base.words, id)];
    return old !== undefined && old.text !== text && old.startMs !== startMs;
  });
  return strangers.length > base.words.length / 2;
}

/** What either side has added is kept, and what either has removed goes. */
function mergeItems<Item>({ base, mine, theirs }: Versions<readonly Item[]>): Item[] {
  const has = (items: readonly Item[], item: Item): boolean =>
    items.some((each) => isSame(each, item));
  return [
    ...theirs.filter((item) => has(mine, item) || !has(base, item)),
    ...mine.filter((item) => !has(base, item) && !has(theirs, item)),
  ];
}

function mergeParts(given: Versions<Transcript>, settle: Settle): Transcript {
  const versions = { ...given, mine: withOwnTracks({ ...given, mine: withOwnSpeakers(given) }) };
  const partOf = <Part extends keyof Transcript>(part: Part): Versions<Transcript[Part]> =>
    eachVersion((version) => versions[version][part]);
  const merged = mergeWords(versions, settle);
  const unwritten = mergeItems(eachVersion((version) => versions[version].unwritten ?? []));
  const language = { key: 'language', subject: 'Language', show: languageName };
  return {
    ...versions.theirs,
    language: mergeValue(partOf('language'), settle, language),
    durationMs: versions[leadingSide(partOf('durationMs')) ?? 'theirs'].durationMs,
    frames: versions[leadingSide(partOf('frames')) ?? 'mine'].frames,
    source: versions[leadingSide(partOf('source')) ?? 'mine'].source,
    words: merged.words,
    speakers: mergeSpeakerList(versions, merged.words, settle),
    tracks: mergeTracks(versions, merged, settle),
    notices: mergeItems(partOf('notices')),
    review: mergeItems(partOf('review')),
    unwritten: unwritten.length > 0 ? unwritten.slice(-MAX_UNWRITTEN) : undefined,
  };
}

function takeOneWhole(versions: Versions<Transcript>, answers: Answers): Merge {
  const show = (side: Side): string => `${joinWords(versions[side].words.slice(0, WORDS_SHOWN))} …`;
  const key = 'whole';
  return {
    transcript: versions[answers[key] ?? 'mine'],
    clashes: [{ key, subject: 'The whole transcript', mine: show('mine'), theirs: show('theirs') }],
  };
}

export function mergeChanges(versions: Versions<Transcript>, answers: Answers = {}): Merge {
  const { base, mine, theirs } = versions;
  if (areSame(mine, base) || areSame(mine, theirs)) return { transcript: theirs, clashes: [] };
  if (areSame(theirs, base)) return { transcript: mine, clashes: [] };
  if (isReplacement(base, mine) || isReplacement(base, theirs)) {
    return takeOneWhole(versions, answers);
  }

  const clashes: Clash[] = [];
  const transcript = mergeParts(versions, (clash) => {
    clashes.push(clash);
    return answers[clash.key] ?? 'mine';
  });
  try {
    requireConsistent(transcript);
    return { transcript, clashes };
  } catch (error) {
    // Together they may pass a limit, or leave no track.
    if (error instanceof EditRefused) return takeOneWhole(versions, answers);
    throw error;
  }
}
