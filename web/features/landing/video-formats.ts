import { formatPage } from './format-page.ts';

export const VIDEO_FORMATS = {
  '/convert-mp4-to-text': formatPage('MP4', {
    takes: 'an MP4',
    lead: 'Transcribe an MP4 from a phone, a camera or a recorded meeting, and read it beside the video.',
    points: [
      {
        title: 'The usual kind plays as it is',
        text: 'An MP4 with H.264 and AAC is shown beside its transcript untouched. Cuewright never re-encodes a picture.',
      },
      {
        title: 'Most of the size is picture',
        text: 'If your video is over your plan’s limit, export it as audio or at a low resolution. The transcript needs only the sound.',
      },
      {
        title: 'Wait for the export to end',
        text: 'An MP4 whose end is missing usually has no index and can’t be read. You are told so, and it doesn’t count against your limit.',
      },
    ],
  }),
  '/convert-mpeg-to-text': formatPage('MPEG', {
    takes: 'an MPEG file',
    lead: 'Transcribe .mpg and .mpeg video from digitised tapes, Video CDs and TV cards.',
    points: [
      {
        title: 'MPEG-1 and MPEG-2',
        text: 'These files usually carry MP2 or AC-3 sound. Both are decoded directly, with nothing to convert first.',
      },
      {
        title: 'You review by ear',
        text: 'Browsers don’t play this kind of picture, so the player gets a small preview copy, which is made after the transcript. Subtitles fit the original video.',
      },
      {
        title: 'Tape transfers with one dead side',
        text: 'A mono tape that was captured in stereo often has speech on one channel and hiss on the other. Only the speech is used.',
      },
    ],
  }),
  '/convert-mts-to-text': formatPage('MTS', {
    takes: 'an MTS file',
    lead: 'Transcribe AVCHD camcorder clips straight from the memory card.',
    points: [
      {
        title: 'Where the clips are',
        text: 'Look in the card’s AVCHD folder, under BDMV and then STREAM. The numbered .MTS files there are all that you need.',
      },
      {
        title: 'Surround sound is mixed down',
        text: 'Camcorders record AC-3, some in six channels. They are mixed into one before transcribing.',
      },
      {
        title: 'Mind the size',
        text: 'At 24 Mbit/s, a minute is 180 MB. Cameras also split a long take into several files, and each gets a transcript of its own.',
      },
    ],
  }),
  '/convert-ts-to-text': formatPage('TS', {
    takes: 'a TS file',
    lead: 'Transcribe an MPEG transport stream from a TV recorder or a captured live stream.',
    points: [
      {
        title: 'Lost packets don’t shift the words',
        text: 'Where bad reception left a hole, silence takes its place, so everything after it stays on time.',
      },
      {
        title: 'A clock that restarts',
        text: 'Broadcast timestamps can jump between programmes. The parts are joined end to end.',
      },
      {
        title: 'The recording, not its playlist',
        text: 'An .m3u8 file only points to other files, and is refused. Save the stream as one .ts file, and upload that.',
      },
    ],
  }),
  '/convert-3gp-to-text': formatPage('3GP', {
    takes: 'a 3GP file',
    lead: 'Transcribe 3GP clips from older phones, picture messages and call recorders.',
    points: [
      {
        title: 'Telephone-quality sound',
        text: 'Many 3GP files hold AMR sound, sampled at 8 kHz. It can blur sounds such as s and f, so check names and numbers.',
      },
      {
        title: 'Converting won’t improve it',
        text: 'Saving it as MP3 or WAV brings back nothing that the phone left out. Upload the original.',
      },
      {
        title: 'Playable again',
        text: 'Browsers can’t decode the codecs of most old phones, so Cuewright makes a copy of the sound that they can.',
      },
    ],
  }),
  '/convert-mov-to-text': formatPage('MOV', {
    takes: 'a MOV file',
    lead: 'Transcribe a MOV from an iPhone, a camera or a video editor.',
    points: [
      {
        title: 'iPhone videos',
        text: 'They are HEVC unless the camera is set to Most Compatible. Both kinds are transcribed, and HEVC gets a small preview copy for the player.',
      },
      {
        title: 'ProRes is too much of a good thing',
        text: 'A ProRes master can take a gigabyte a minute. Export its audio, which gives the same transcript.',
      },
      {
        title: 'Several microphones',
        text: 'Cameras may record each input on its own track. Cuewright says which one it used, and you can transcribe again from another.',
      },
    ],
  }),
  '/convert-quicktime-to-text': formatPage('QuickTime', {
    takes: 'a QuickTime file',
    lead: 'Transcribe a screen, movie or audio recording that was made with QuickTime Player on a Mac.',
    points: [
      {
        title: 'Switch the microphone on first',
        text: 'A screen recording has no voice unless a microphone is chosen under Options. A file with no sound track is refused, and costs you nothing.',
      },
      {
        title: 'A smaller upload',
        text: 'In QuickTime Player, choose File, Export As, Audio Only. The M4A that it writes has all the speech.',
      },
      {
        title: 'Older movies, too',
        text: 'A .qt file is the same container as a .mov. If browsers can’t show its picture, you still get the sound and the text.',
      },
    ],
  }),
  '/convert-mkv-to-text': formatPage('MKV', {
    takes: 'an MKV file',
    lead: 'Transcribe a Matroska file, such as an OBS recording, without remuxing it first.',
    points: [
      {
        title: 'Many sound tracks',
        text: 'An MKV may hold the game, the microphone and the chat apart. Up to eight tracks are searched for speech, and you can pick any, or take each as a speaker.',
      },
      {
        title: 'It outlives a crash',
        text: 'A Matroska recording that was never closed can still be read. Everything up to the break is transcribed.',
      },
      {
        title: 'The picture is kept where it can be',
        text: 'Ordinary H.264, VP8 and VP9 are moved into a container that browsers play, with no loss of quality.',
      },
    ],
  }),
  '/convert-webm-to-text': formatPage('WebM', {
    takes: 'a WebM file',
    lead: 'Transcribe WebM from a browser’s recorder, a screen capture extension or a web meeting.',
    points: [
      {
        title: 'No length? No matter',
        text: 'Browsers write WebM as they record, and often leave out how long it is. Cuewright measures the length from the sound.',
      },
      {
        title: 'You can seek in it at last',
        text: 'Such a file has no index either, so players can’t skip ahead. The copy that plays beside your transcript has one.',
      },
      {
        title: 'Or record right here',
        text: 'The dashboard records your microphone and, in Chrome and Edge on a computer, another tab along with it.',
      },
    ],
  }),
  '/convert-avi-to-text': formatPage('AVI', {
    takes: 'an AVI file',
    lead: 'Transcribe AVI video from older cameras, dashcams and Windows capture programs.',
    points: [
      {
        title: 'No codec pack needed',
        text: 'AVI can hold almost any kind of picture, which is why it so often won’t play. A transcript needs only its sound, usually PCM or MP3.',
      },
      {
        title: 'Tape captures are huge',
        text: 'DV in an AVI takes about 13 GB an hour, nearly all of it picture. Export the sound, and upload that.',
      },
      {
        title: 'Damage is stepped over',
        text: 'Packets that won’t decode are skipped, and the words after them stay on time.',
      },
    ],
  }),
  '/convert-divx-to-text': formatPage('DivX', {
    takes: 'a DivX file',
    lead: 'Transcribe DivX and Xvid videos, and give an old collection text that you can search.',
    points: [
      {
        title: 'A codec, not a container',
        text: 'DivX names the picture’s compression. A .divx file is built like an AVI, and is read as one whatever it is called.',
      },
      {
        title: 'The sound is what counts',
        text: 'It is usually MP3 or AC-3. Browsers can’t show the picture, so you check the transcript by ear.',
      },
      {
        title: 'Subtitles for the old player',
        text: 'Many DivX players load an SRT that has the video’s name. You can download one from the same transcript.',
      },
    ],
  }),
  '/convert-vob-to-text': formatPage('VOB', {
    takes: 'a VOB file',
    lead: 'Transcribe the VOB files of a home-made DVD, such as a wedding, a lecture or a deposition.',
    points: [
      {
        title: 'Which file to take',
        text: 'In the disc’s VIDEO_TS folder, the recording starts at VTS_01_1.VOB and goes on in parts of up to 1 GB. The one that ends in 0 is a menu.',
      },
      {
        title: 'Chapters are joined up',
        text: 'A disc’s clock can restart partway through a file. The pieces are put end to end, so times keep counting up.',
      },
      {
        title: 'Only unprotected discs',
        text: 'Most shop-bought DVDs are encrypted, and Cuewright doesn’t remove that protection.',
      },
    ],
  }),
};
