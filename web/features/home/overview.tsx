import { Languages, Link2, Scissors, Search, Users, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Band } from '#web/shared/site/band.tsx';
import { type Point, Points, Steps } from '#web/shared/site/points.tsx';
import { Screenshot } from '#web/shared/site/screenshot.tsx';

const STEPS: Point[] = [
  {
    title: 'Upload or record',
    text: 'Drop in one file or a whole folder, or record in the browser. If the connection drops, the upload carries on when it is back.',
  },
  {
    title: 'Check the words',
    text: 'Click a word to hear it, and type to correct it. The passages that the recogniser was unsure of are listed for you.',
  },
  {
    title: 'Take what you need',
    text: 'Subtitles as SRT or VTT, a document as Word or plain text, or nine other formats. A correction reaches them all.',
  },
];

const HIGHLIGHTS: Point[] = [
  {
    Icon: Users,
    title: 'Who said what',
    text: 'Speakers are told apart. Name each one once, and the name is used throughout.',
  },
  {
    Icon: Languages,
    title: 'In its own language, or in English',
    text: 'The language is detected for you. Keep it as it was spoken, or have it translated into English.',
  },
  {
    Icon: Search,
    title: 'Search what was said',
    text: 'One box searches all of a workspace’s transcripts, and opens the recording at that moment.',
  },
  {
    Icon: Scissors,
    title: 'Clips, cut by their text',
    text: 'Select a passage, choose a look, and export an upright video with its captions burnt in.',
  },
  {
    Icon: Link2,
    title: 'Work on it together',
    text: 'Invite your team to correct and comment, or send a link to someone who has no account.',
  },
  {
    Icon: Workflow,
    title: 'The routine, automated',
    text: 'Apply a glossary, lay out captions and send the files on, each time a transcript is ready.',
  },
];

export function Overview(): ReactNode {
  return (
    <>
      <Band raised title="From a recording to captions in three steps">
        <Steps steps={STEPS} />
      </Band>
      <Band
        title="Captions that people can read"
        lead="Lines break where the sentence does and stay up long enough to finish. The editor shows each cue on the waveform, and flags any that is too long or too fast."
      >
        <Screenshot of="editor" />
      </Band>
      <Band raised title="Made for the work that comes after transcribing">
        <Points points={HIGHLIGHTS} />
      </Band>
    </>
  );
}
