import type { CONVERTER_PATHS } from '#core/deployment/site.ts';
import type { Landing } from './landing.ts';

export const CONVERTERS: Record<(typeof CONVERTER_PATHS)[number], Landing> = {
  '/audio-to-text-converter': {
    title: 'Audio to text converter',
    label: 'Audio to text',
    lead: 'Turn an interview, a lecture or a voice memo into paragraphs that you can search, correct and quote, with every word tied to its moment.',
    takes: 'an audio file',
    output: 'txt',
    subject: 'From sound to a document',
    points: [
      {
        title: 'Paragraphs, not a wall of words',
        text: 'The text is punctuated and set in paragraphs. With speakers switched on, each turn starts with a name that you can change.',
      },
      {
        title: 'Check a quote in one click',
        text: 'Click any word to hear it. The passages that the recogniser was unsure of are listed, so you know where to listen first.',
      },
      {
        title: 'Quiet recordings are turned up',
        text: 'A recorder at the far end of the table, or a call with one soft side, is brought to level before it is transcribed.',
      },
    ],
  },
  '/audio-to-srt-generator': {
    title: 'Audio to SRT generator',
    label: 'Audio to SRT',
    lead: 'Make timed SRT subtitles from sound alone: for a voice-over, an audiogram, or a video that is too large to upload.',
    takes: 'an audio file',
    output: 'srt',
    subject: 'Subtitles without the video',
    points: [
      {
        title: 'Send only the sound',
        text: 'Subtitles are timed by what is heard. Export the audio of your finished edit, and the SRT fits the video at a fraction of the upload.',
      },
      {
        title: 'Export from the very start',
        text: 'Times count from the beginning of the file, silence included. Leave the intro in, or shift all the cues afterwards in the editor.',
      },
      {
        title: 'Pauses shape the cues',
        text: 'A cue prefers to end where the speaker takes a breath or finishes a sentence, and none runs on through a long silence.',
      },
    ],
  },
  '/audio-to-vtt-generator': {
    title: 'Audio to VTT generator',
    label: 'Audio to VTT',
    lead: 'Make a WebVTT file from a recording, for a web player or a podcast app that shows the words as they are spoken.',
    takes: 'an audio file',
    output: 'vtt',
    subject: 'Timed text for listening on the web',
    points: [
      {
        title: 'Speakers have their own tag',
        text: 'Where a recording has several speakers, each cue names its own in a voice tag, which a player can show or style.',
      },
      {
        title: 'An audio element shows no captions',
        text: 'Browsers draw captions only on video. Play the sound in a video element, or use a player that shows the cues itself.',
      },
      {
        title: 'A transcript to go with it',
        text: 'The same upload also gives Markdown, Word or plain text, for visitors who would rather read than listen.',
      },
    ],
  },
  '/mp3-to-srt-generator': {
    title: 'MP3 to SRT generator',
    label: 'MP3 to SRT',
    lead: 'Turn an MP3 into numbered, timed SRT cues that drop onto the timeline of your video editor.',
    takes: 'an MP3',
    output: 'srt',
    subject: 'Getting the timing right from an MP3',
    points: [
      {
        title: 'The encoder’s delay is removed',
        text: 'An MP3 encoder adds a sliver of silence at the start. Where the file records it, Cuewright takes it off, so cues start with the sound.',
      },
      {
        title: 'Variable bit rates don’t drift',
        text: 'Times come from decoding the whole file, not from its header, so the last cue is as well placed as the first.',
      },
      {
        title: 'Cues for clips, too',
        text: 'For a vertical clip from an episode, add a second track with lines of 25 characters. The main track stays as it is.',
      },
    ],
  },
  '/mp3-to-vtt-generator': {
    title: 'MP3 to VTT generator',
    label: 'MP3 to VTT',
    lead: 'Turn a podcast episode or any other MP3 into a WebVTT transcript, with times and speakers.',
    takes: 'an MP3',
    output: 'vtt',
    subject: 'A transcript for your podcast feed',
    points: [
      {
        title: 'A format that feeds accept',
        text: 'A podcast feed can point to a transcript with the podcast:transcript tag, and WebVTT is one of the formats that it allows.',
      },
      {
        title: 'Name the host and the guests',
        text: 'Rename Speaker 1 once, and every one of their cues carries the new name in its voice tag.',
      },
      {
        title: 'Use the MP3 that you publish',
        text: 'The cues follow this exact file. An intro or an advert that is added later moves the sound, and not the cues.',
      },
    ],
  },
  '/video-to-text-converter': {
    title: 'Video to text converter',
    label: 'Video to text',
    lead: 'Get what is said in a webinar, a meeting or a lesson as text, and read it in step with the recording.',
    takes: 'a video',
    output: 'txt',
    subject: 'Read it instead of watching it',
    points: [
      {
        title: 'No need to extract the sound',
        text: 'Upload the video as it is. Only speech is transcribed: slides and other writing in the picture are not read.',
      },
      {
        title: 'The right sound track',
        text: 'Screen recorders often keep the microphone on a track of its own. If the default track has no speech, the first one that has is used.',
      },
      {
        title: 'Jump to the moment',
        text: 'Search for a phrase across all the videos in a workspace, and open the one that has it at that very second.',
      },
    ],
  },
  '/video-to-srt-generator': {
    title: 'Video to SRT generator',
    label: 'Video to SRT',
    lead: 'Generate SRT subtitles from a video, fine-tune them on the waveform, and upload them wherever you publish.',
    takes: 'a video',
    output: 'srt',
    subject: 'Subtitles that keep to the picture',
    points: [
      {
        title: 'Timed by the player’s clock',
        text: 'If the sound starts after the picture, or has gaps in it, the cues still appear when a viewer hears the words.',
      },
      {
        title: 'Nudge by a frame',
        text: 'Drag a cue’s edge on the waveform, or move it a frame at a time from the keyboard. Every change can be undone.',
      },
      {
        title: 'A separate file',
        text: 'A subtitle file leaves your video as it is, so viewers can switch it off and you can fix a typo later. For social sites, you can also export a copy with the captions burnt in.',
      },
    ],
  },
  '/video-to-vtt-generator': {
    title: 'Video to VTT generator',
    label: 'Video to VTT',
    lead: 'Generate WebVTT captions for a course, a product demo or any video that plays in a web page.',
    takes: 'a video',
    output: 'vtt',
    subject: 'Captions for the web',
    points: [
      {
        title: 'What browsers read',
        text: 'WebVTT is the caption format of the HTML track element, so it plays with no plug-in or script.',
      },
      {
        title: 'A head start on accessibility',
        text: 'WCAG asks for captions on recorded video with sound. Check the words, and add the sounds that matter, such as a doorbell.',
      },
      {
        title: 'English for a wider audience',
        text: 'Choose translation when you upload, and speech in another language becomes English captions.',
      },
    ],
  },
  '/mp4-to-srt-generator': {
    title: 'MP4 to SRT generator',
    label: 'MP4 to SRT',
    lead: 'Make an SRT file from the speech in an MP4, and see the subtitles on the picture before you download them.',
    takes: 'an MP4',
    output: 'srt',
    subject: 'An SRT to go beside your MP4',
    points: [
      {
        title: 'Preview on your own video',
        text: 'An MP4 with H.264 plays in the editor with the cues over it. HEVC gets a small preview copy, which is made after the transcript.',
      },
      {
        title: 'Keep the names alike',
        text: 'The download is named after your file. With talk.srt in the same folder as talk.mp4, players such as VLC load it by themselves.',
      },
      {
        title: 'Made from the speech',
        text: 'The cues come from listening. A subtitle track that is already inside the MP4 is neither read nor changed.',
      },
    ],
  },
  '/mp4-to-vtt-generator': {
    title: 'MP4 to VTT generator',
    label: 'MP4 to VTT',
    lead: 'Make the WebVTT file that goes with an MP4 in an HTML video element.',
    takes: 'an MP4',
    output: 'vtt',
    subject: 'Putting an MP4 on your site with captions',
    points: [
      {
        title: 'One line of HTML',
        text: 'Add a track element inside the video element, with the VTT as its source and the language in srclang.',
      },
      {
        title: 'Serve it as text/vtt',
        text: 'If the file is on another domain, that server must allow it by CORS, and the video needs the crossorigin attribute.',
      },
      {
        title: 'Words are never taken for markup',
        text: 'An ampersand or an angle bracket in the text is escaped, so a cue about R&D shows just as it was typed.',
      },
    ],
  },
  '/generate-srt-file': {
    title: 'Generate an SRT file',
    label: 'SRT generator',
    lead: 'Create an SRT file from any audio or video, with no timecode to type: numbered cues, broken into lines that are easy to read.',
    takes: 'audio or video',
    output: 'srt',
    subject: 'What is in an SRT file',
    points: [
      {
        title: 'A number, two times, the words',
        text: 'Each cue has its number, its start and end with a comma before the milliseconds, its text, and a blank line.',
      },
      {
        title: 'Laid out by subtitling rules',
        text: 'By default a cue has at most two lines of 42 characters and stays for at most seven seconds. You can set limits of your own.',
      },
      {
        title: 'Names only if you ask',
        text: 'SRT has no field for a speaker. Names are left out unless you choose to have them in the text, at each change of voice.',
      },
    ],
  },
  '/generate-vtt-file': {
    title: 'Generate a VTT file',
    label: 'VTT generator',
    lead: 'Create a valid WebVTT file from any audio or video, ready for the HTML track element and for web players.',
    takes: 'audio or video',
    output: 'vtt',
    subject: 'What is in a VTT file',
    points: [
      {
        title: 'More than a renamed SRT',
        text: 'It must start with the word WEBVTT, and its times have a full stop before the milliseconds. Browsers ignore a file that doesn’t.',
      },
      {
        title: 'Any script',
        text: 'It is always UTF-8. Chinese and Japanese get shorter lines, and Arabic and Hebrew get the direction marks that players need.',
      },
      {
        title: 'Bring an existing file',
        text: 'The editor imports SRT and VTT, so subtitles that you already have can be retimed and saved as WebVTT.',
      },
    ],
  },
};
