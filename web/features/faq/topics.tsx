import { Link } from 'react-router-dom';
import type { Question } from '#web/shared/site/questions.tsx';

export const TOPICS: Record<string, Question[]> = {
  Transcribing: [
    {
      question: 'Which files can I upload?',
      answer:
        'Audio as MP3, M4A, AAC, WAV, WMA, OGG, Opus, FLAC, AIFF, ALAC, CAF, AU or AC-3. Video as MP4, MOV, 3GP, MKV, WebM, AVI, DivX, MPEG, VOB, TS, MTS, MXF, WMV or FLV. A file is recognised by its content, so its name doesn’t matter.',
    },
    {
      question: 'How accurate is it?',
      answer: (
        <>
          That depends more on the recording than on anything else. One clear voice near the
          microphone needs few corrections. Echo, music and people talking at once cause many more.
          Try a file of your own for free, and read <Link to="/blog">our guides</Link> before you
          record the next.
        </>
      ),
    },
    {
      question: 'Which languages does it know?',
      answer:
        'The upload form lists about a hundred, and can detect which one is spoken. Widely spoken languages come out best, and some rare ones may not be available with this site’s recogniser. You can also have speech translated into English.',
    },
    {
      question: 'Which speech models does it use?',
      answer: (
        <>
          Unless this site is set to use Amazon Transcribe, each passage goes to the best model for
          its language: <a href="https://huggingface.co/nvidia/parakeet-tdt-0.6b-v3">Parakeet</a> by
          NVIDIA (<a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>, run in 8
          bits) for 25 European languages, and Whisper by OpenAI for the rest. A transcript’s page
          says which made it.
        </>
      ),
    },
    {
      question: 'How long does it take?',
      answer:
        'That depends on the length of the file and on how busy the site is. The dashboard shows progress and the time left. Once the upload has ended you can close the tab, and the work goes on.',
    },
    {
      question: 'Can it tell speakers apart?',
      answer:
        'Yes, unless you turn that off when you upload. It works best when people take turns. You can rename speakers, change their number afterwards, and give a passage to someone else. If you choose to remember a voice, its name is suggested in your later files.',
    },
    {
      question: 'What if my connection drops during an upload?',
      answer:
        'The upload pauses, and goes on when you are back online. If the tab was closed, choose the same file again in the same browser within 24 hours, and only the missing parts are sent.',
    },
    {
      question: 'Can I use it on my phone?',
      answer:
        'Yes. Add the site to your home screen from the browser’s menu. On Android you can then share a recording to it from another app. An iPhone has no such way in, so choose the file on the dashboard.',
    },
    {
      question: 'Does it work with programs that are made for OpenAI’s Whisper API?',
      answer:
        'Yes, if the program lets you change the server’s address. Give it this site’s address with /v1 after it, and a key from your Integrations page. It counts against your plan like any upload.',
    },
  ],
  'Subtitles and editing': [
    {
      question: 'Do I need SRT or VTT?',
      answer: (
        <>
          Take <Link to="/generate-vtt-file">VTT</Link> for a video in your own web page, and{' '}
          <Link to="/generate-srt-file">SRT</Link> for nearly everything else. Every transcript can
          be downloaded as both.
        </>
      ),
    },
    {
      question: 'Can I change the words and the timing?',
      answer:
        'Yes. Correct the words in the transcript, and split, merge and retime cues in the caption editor. Edits save by themselves, and earlier versions can be restored.',
    },
    {
      question: 'Can it burn subtitles into my video?',
      answer:
        'Yes. Choose a look, and export an MP4 of the whole video or of a clip, in its own shape or an upright one. You can also cut it by striking out words. Your original is never changed.',
    },
    {
      question: 'Does it caption live speech?',
      answer: 'No. You can record in the browser, and the recording is transcribed after you stop.',
    },
    {
      question: 'Can I edit subtitles that I already have?',
      answer:
        'Yes. Upload the recording, open it in the caption editor, and import your file there: SRT, VTT, ASS, TTML, SBV, EBU STL or SCC. If it is out of step with the speech, the editor can re-sync it.',
    },
  ],
  'Plans and your data': [
    {
      question: 'What does the Free plan include?',
      answer: (
        <>
          Every feature and every format, with limits on files a day, their size and length, and
          storage. The <Link to="/pricing">pricing page</Link> shows the limits that apply right
          now.
        </>
      ),
    },
    {
      question: 'Does a failed file count against my limit?',
      answer:
        'No. A file that fails or that you cancel is given back to that day. The count starts again at midnight UTC. Deleting a finished transcript doesn’t give it back.',
    },
    {
      question: 'Who can see my files?',
      answer: (
        <>
          No other user, unless you invite them to a workspace or make a share link. Whoever runs
          the site has access to the servers that store them. The{' '}
          <Link to="/privacypolicy">privacy policy</Link> says what is kept, and where it goes.
        </>
      ),
    },
    {
      question: 'Can I take my data and leave?',
      answer:
        'Yes. In Account settings you can download one ZIP with every transcript, and delete your account together with everything in it.',
    },
  ],
};
