import { MAX_WORDS } from '../edits/edit.ts';
import { EditRefused } from '../edits/refusal.ts';
import { readSubtitleText } from '../formats/import.ts';
import type { Transcript } from '../transcript/model.ts';
import { readScript, type ScriptWord } from './read-script.ts';
import { resync } from './resync.ts';
import { timeScript } from './time-script.ts';

/** Words to be timed, or subtitles to be moved. */
export type Script = { words: ScriptWord[] } | { subtitles: Transcript };

/** It throws `UnreadableFile` for subtitles of which no cue can be read. */
export function parseScript(text: string, fps?: number): Script {
  const subtitles = readSubtitleText(text, fps);
  return subtitles ? { subtitles } : { words: readScript(text) };
}

/** Puts a script's text in the place of what was heard. It throws `EditRefused` if they don't agree. */
export function applyScript(heard: Transcript, script: Script): Transcript {
  const { words } = 'subtitles' in script ? script.subtitles : script;
  if (words.length > MAX_WORDS) {
    throw new EditRefused(`A script has at most ${MAX_WORDS.toLocaleString('en')} words.`);
  }
  return 'subtitles' in script ? resync(heard, script.subtitles) : timeScript(heard, script.words);
}
