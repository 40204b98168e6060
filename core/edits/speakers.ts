import type { Speaker, Transcript, Word } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import { checkedName, unusedId, unusedName } from './names.ts';
import { EditRefused } from './refusal.ts';
import { substitute } from './substitute.ts';

export function renameSpeaker(transcript: Transcript, id: string, typed: string): Transcript {
  const renamed = speakerOf(transcript, id);
  const others = transcript.speakers.filter((speaker) => speaker !== renamed);
  const name = checkedName(typed, others, 'speaker');
  const speakers = transcript.speakers.map((each) => (each === renamed ? { id, name } : each));
  return { ...transcript, speakers };
}

/** Gives all that one speaker says to another, and forgets the first. */
export function mergeSpeakers(transcript: Transcript, id: string, intoId: string): Transcript {
  return give(transcript, speakerOf(transcript, intoId), (word) => word.speaker === id);
}

/** Gives some words to a speaker or, with none named, to a new one. */
export function assignSpeaker(transcript: Transcript, range: Range, id?: string): Transcript {
  const { speakers } = transcript;
  const speaker =
    id === undefined
      ? { id: unusedId('s', speakers), name: unusedName('Speaker', speakers) }
      : speakerOf(transcript, id);
  const listed =
    id === undefined ? { ...transcript, speakers: [...speakers, speaker] } : transcript;
  return give(listed, speaker, (_, position) => position >= range.from && position < range.to);
}

function speakerOf({ speakers }: Transcript, id: string): Speaker {
  const speaker = speakers.find((each) => each.id === id);
  if (!speaker) throw new EditRefused('This transcript has no such speaker.');
  return speaker;
}

/** A speaker who is left with no words leaves the list. */
function give(
  transcript: Transcript,
  { id }: Speaker,
  isGiven: (word: Word, position: number) => boolean,
): Transcript {
  const replacements = new Map<number, Word[]>();
  transcript.words.forEach((word, position) => {
    if (word.speaker !== id && isGiven(word, position)) {
      replacements.set(position, [{ ...word, speaker: id }]);
    }
  });
  const given = substitute(transcript, replacements);
  const heard = new Set(given.words.map((word) => word.speaker));
  return { ...given, speakers: given.speakers.filter((speaker) => heard.has(speaker.id)) };
}
