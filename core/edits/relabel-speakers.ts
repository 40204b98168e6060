import type { Speaker, Transcript, Word } from '../transcript/model.ts';
import { isNamed } from '../transcript/speakers.ts';
import { unusedId } from './names.ts';
import { substitute } from './substitute.ts';

/** The label that most of a speaker's words went to, and how many did. */
interface Claim {
  speaker: Speaker;
  label: string;
  words: number;
}

function claimsOf({ speakers, words }: Transcript, labels: readonly string[]): Claim[] {
  return speakers.flatMap((speaker) => {
    const own = labels.filter((_, position) => words[position]?.speaker === speaker.id);
    const shares = [...new Set(own)].map((label) => ({
      speaker,
      label,
      words: own.filter((each) => each === label).length,
    }));
    return shares.sort((a, b) => b.words - a.words).slice(0, 1);
  });
}

/** Who each label is. Of speakers who become one, a named one stays, or else the one who said most. */
function speakersByLabel(transcript: Transcript, labels: readonly string[]): Map<string, Speaker> {
  const claims = claimsOf(transcript, labels).sort(
    (a, b) => Number(isNamed(b.speaker)) - Number(isNamed(a.speaker)) || b.words - a.words,
  );
  const speakers = new Map<string, Speaker>();
  for (const label of new Set(labels)) {
    const earlier = claims.find((claim) => claim.label === label)?.speaker;
    speakers.set(label, {
      id: earlier?.id ?? unusedId('s', [...transcript.speakers, ...speakers.values()]),
      name: earlier && isNamed(earlier) ? earlier.name : `Speaker ${speakers.size + 1}`,
    });
  }
  return speakers;
}

/**
 * Gives each word to the voice that `labels` has at its position. A name follows most of its
 * speaker's words. Text and times stay, and so does each cue in which the turns are as they were.
 */
export function relabelSpeakers(transcript: Transcript, labels: readonly string[]): Transcript {
  const speakers = speakersByLabel(transcript, labels);
  const replacements = new Map<number, Word[]>();
  transcript.words.forEach((word, position) => {
    const speaker = speakers.get(labels[position] ?? '')?.id;
    if (speaker !== word.speaker) replacements.set(position, [{ ...word, speaker }]);
  });
  return { ...substitute(transcript, replacements), speakers: [...speakers.values()] };
}
