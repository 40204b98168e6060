import type { PostText } from '#core/blog/post.ts';

export const srtOrVtt: PostText = {
  slug: 'srt-vs-vtt',
  title: 'SRT or VTT: which subtitle file do you need?',
  summary:
    'The two formats look almost the same, and are not interchangeable. Here is how they differ, where each one works, and what to check when a file will not load.',
  markdown: `If the video plays in your own web page, use **VTT**. For nearly anything else, such as a video editor, a desktop player or an upload form, use **SRT**. The rest of this guide is for when that rule doesn't settle it.

## The same caption, twice

Both are plain text. Both are a list of cues, and a cue is a start time, an end time and a line or two of words. This is SRT:

~~~
1
00:00:05,520 --> 00:00:08,556
So what makes a caption easy to read?
~~~

And this is WebVTT, which is VTT's full name:

~~~
WEBVTT

00:00:05.520 --> 00:00:08.556
<v Speaker 2>So what makes a caption easy to read?
~~~

## What differs

| | SRT | VTT |
| --- | --- | --- |
| First line | The first cue's number | \`WEBVTT\`, which is required |
| Before the milliseconds | A comma | A full stop |
| Cue numbers | Expected | Optional |
| Who is speaking | Only as part of the text | A voice tag |
| Position and style | Up to the player | Cue settings and CSS |
| Encoding | Not specified | Always UTF-8 |
| Defined by | Habit | A W3C specification |

SRT began as the output of a program called SubRip, and nobody ever wrote a standard for it. That is why it works almost everywhere, and also why two players may disagree about anything beyond plain words.

## Where each one goes

- **A web page.** The HTML \`<track>\` element reads VTT, and browsers don't read SRT there.
- **A video editor.** SRT is the format that editors most widely import.
- **A video site.** YouTube and Vimeo take both. Where a site takes only one, it is usually SRT.
- **A desktop player.** Give the SRT the same name as the video and keep the two in one folder. VLC and mpv then load it by themselves.

To add a VTT file to a page:

~~~html
<video controls src="talk.mp4">
  <track kind="captions" src="talk.vtt" srclang="en" label="English" default>
</video>
~~~

## When a file will not load

1. **It was only renamed.** An SRT called \`.vtt\` still lacks the first line and still has commas, so a browser shows nothing.
2. **Accents come out as nonsense.** The file was saved in an older encoding. Save it again as UTF-8.
3. **The VTT is on another domain.** That server has to allow it with a CORS header, and the \`<video>\` needs the \`crossorigin\` attribute.
4. **The page was opened from your disk.** Browsers may refuse to load a track from a \`file:\` address. Try it from a web server.
5. **The captions drift.** If they are off by the same amount throughout, shift them all. If the gap grows, the video was cut or its speed was changed after the captions were made.

## You needn't choose in advance

Cuewright keeps one transcript and writes each format from it, so a correction reaches both files. Start with the [SRT generator](/generate-srt-file) or the [VTT generator](/generate-vtt-file), and download the other whenever you need it.
`,
};
