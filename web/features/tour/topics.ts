import {
  AudioLines,
  BookA,
  Braces,
  CircleAlert,
  Clapperboard,
  Download,
  FileArchive,
  Film,
  FolderOpen,
  Highlighter,
  History,
  Keyboard,
  Languages,
  Link,
  Link2,
  ListChecks,
  Mic,
  MoveHorizontal,
  Scissors,
  ScrollText,
  Search,
  Smartphone,
  Sparkles,
  TextCursor,
  Upload,
  Users,
  VenetianMask,
  Webhook,
  Workflow,
  WrapText,
} from 'lucide-react';
import type { Point } from '#web/shared/site/points.tsx';

interface Topic {
  title: string;
  lead: string;
  screenshot?: 'dashboard' | 'editor';
  points: Point[];
}

export const TOPICS: Topic[] = [
  {
    title: 'Get the words down',
    lead: 'Start from whatever you have: a file in any common format, a link, or a microphone.',
    points: [
      {
        Icon: Upload,
        title: 'Uploads that finish',
        text: 'Drop files or whole folders. An upload pauses when the connection drops, and resumes even after the tab was closed.',
      },
      {
        Icon: Mic,
        title: 'Record in the browser',
        text: 'Take the microphone or, in Chrome and Edge on a computer, another tab too. A backup is written every two seconds.',
      },
      {
        Icon: Link,
        title: 'Import from a link',
        text: 'Paste the address of a media file or a Dropbox or Google Drive share, or follow a podcast and have each new episode transcribed.',
      },
      {
        Icon: AudioLines,
        title: 'A check of every file',
        text: 'Quiet speech, a dead channel, gaps and the wrong sound track are mended first. A notice says what was done.',
      },
      {
        Icon: Users,
        title: 'Speakers',
        text: 'Voices are told apart and counted for you. Name one, have it remembered, and its name is suggested in later files.',
      },
      {
        Icon: Languages,
        title: 'Languages',
        text: 'Have the language detected or choose it, and keep the speech as it is or translate it into English.',
      },
    ],
  },
  {
    title: 'Make them right',
    lead: 'Words and captions are one document, so a correction in the transcript reaches every caption and every download.',
    screenshot: 'editor',
    points: [
      {
        Icon: TextCursor,
        title: 'Correct as you listen',
        text: 'The spoken word is highlighted, and a click plays from there. Type over a mistake, or find and replace it everywhere.',
      },
      {
        Icon: ListChecks,
        title: 'Know where to look',
        text: 'Passages that the recogniser was unsure of are listed, and so is each cue that is too long, too fast or too brief.',
      },
      {
        Icon: WrapText,
        title: 'Lines that break well',
        text: 'Cues end at sentences and pauses, and keep names and small words with what they belong to.',
      },
      {
        Icon: MoveHorizontal,
        title: 'Timing on the waveform',
        text: 'Drag, split and merge cues, nudge an edge by a frame, or shift and stretch them all.',
      },
      {
        Icon: Smartphone,
        title: 'A track for each screen',
        text: 'Keep a vertical version beside the main one. There are presets for the web, broadcast and vertical video, or set your own.',
      },
      {
        Icon: History,
        title: 'Nothing to lose',
        text: 'Edits save by themselves and can be undone. The recogniser’s first version is kept, and you can go back to it.',
      },
    ],
  },
  {
    title: 'Finish them here',
    lead: 'A broadcaster’s delivery, a clip for a phone or a coded interview, with no second program.',
    points: [
      {
        Icon: Clapperboard,
        title: 'Captions in the picture',
        text: 'Choose a look, see it over your video, and export an MP4 in its own shape or an upright one.',
      },
      {
        Icon: Scissors,
        title: 'Cut by the text',
        text: 'Select a passage to make a clip, and strike out the words, pauses and fillers that it can do without.',
      },
      {
        Icon: ScrollText,
        title: 'Time a script',
        text: 'Bring the exact words and have them timed to the speech, or bring subtitles that are out of step.',
      },
      {
        Icon: Film,
        title: 'To the frame',
        text: 'Work in timecode, snap cues to shot changes, check them against a client’s rules, and keep a version for each language.',
      },
      {
        Icon: Highlighter,
        title: 'Highlights and comments',
        text: 'Mark passages and discuss them with your team, then take every quotation away as a document or a spreadsheet.',
      },
      {
        Icon: VenetianMask,
        title: 'Anonymised copies',
        text: 'List the names to hide. A copy has pseudonyms in its text, and silence where they were spoken.',
      },
    ],
  },
  {
    title: 'Find them again',
    lead: 'A library that stays useful when it holds years of recordings.',
    screenshot: 'dashboard',
    points: [
      {
        Icon: FolderOpen,
        title: 'Workspaces, folders and tags',
        text: 'Keep clients or shows apart, and invite others to edit, comment or read. Move, tag, export or delete any number of files at once.',
      },
      {
        Icon: Search,
        title: 'Search by speech',
        text: 'Type a few words, see the passages that have them, and open the recording at that moment.',
      },
      {
        Icon: BookA,
        title: 'Your vocabulary',
        text: 'List a workspace’s names and terms, to help new transcripts spell them your way.',
      },
      {
        Icon: Keyboard,
        title: 'All from the keyboard',
        text: 'The library and the editor have a key for nearly everything. Press ? to see them.',
      },
      {
        Icon: FileArchive,
        title: 'Keep the text, free the space',
        text: 'Remove an original and keep its transcript, with a small audio copy that uses none of your storage.',
      },
      {
        Icon: CircleAlert,
        title: 'Failures cost nothing',
        text: 'A file that fails gets a plain reason, and doesn’t count against your day’s limit. Neither does one that you cancel.',
      },
    ],
  },
  {
    title: 'Send them on',
    lead: 'By hand for one file, and without opening the site for the hundredth.',
    points: [
      {
        Icon: Download,
        title: 'Thirteen formats',
        text: 'SRT, WebVTT, ASS, TTML, IMSC, SBV, EBU STL and SCC for subtitles. Word, Markdown and plain text for reading. CSV and JSON for data.',
      },
      {
        Icon: Link2,
        title: 'Share links',
        text: 'Anyone with the link can read along and, if you allow it, comment or correct. It can hide names, leave out the recording, expire, or be revoked.',
      },
      {
        Icon: Workflow,
        title: 'Automations',
        text: 'When a transcript is ready, apply a glossary, remove filler words, lay out captions, file it and export it.',
      },
      {
        Icon: Sparkles,
        title: 'Summaries and chapters',
        text: 'Where the site has a language model set up, ask for a summary, chapters, action items or an answer of your own.',
      },
      {
        Icon: Webhook,
        title: 'Webhooks and Slack',
        text: 'Hear when a file completes or fails. Webhook calls are signed, retried and logged.',
      },
      {
        Icon: Braces,
        title: 'An API, and OpenAI’s too',
        text: 'Send files from your own code. A program that is written for OpenAI’s audio API needs only this site’s address and a key.',
      },
    ],
  },
];
