// Mending where one speaker stops and the next begins.
import type { Transcript } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import { EditRefused } from './refusal.ts';
import { assignSpeaker } from './speakers.ts';

/** Gives the rest of a turn to whoever else spoke last, or else speaks next, or else to a new speaker. */
export function splitTurn(transcript: Transcript, rest: Range): Transcript {
  const everything = { from: 0, to: transcript.words.length };
  const labelled =
    transcript.speakers.length > 0 ? transcript : assignSpeaker(transcript, everything);
  const { words } = labelled;
  const own = words[rest.from]?.speaker;
  const isOther = ({ speaker }: { speaker?: string }): boolean =>
    speaker !== undefined && speaker !== own;
  const other = words.slice(0, rest.from).findLast(isOther) ?? words.slice(rest.to).find(isOther);
  return assignSpeaker(labelled, rest, other?.speaker);
}

/** Gives some words to whoever spoke just before them. */
export function joinTurn(transcript: Transcript, turn: Range): Transcript {
  const [before, first] = [transcript.words[turn.from - 1], transcript.words[turn.from]];
  if (before?.speaker === undefined || before.speaker === first?.speaker) {
    throw new EditRefused('There is no other speaker just before this to join it to.');
  }
  return assignSpeaker(transcript, turn, before.speaker);
}

/** Gives some words to the speaker with this number, counted from 1. The number after the last makes one. */
export function giveToNumber(transcript: Transcript, range: Range, number: number): Transcript {
  const { speakers } = transcript;
  if (number > speakers.length + 1) {
    throw new EditRefused(`There is no speaker ${number}. ${speakers.length + 1} makes a new one.`);
  }
  return assignSpeaker(transcript, range, speakers[number - 1]?.id);
}
