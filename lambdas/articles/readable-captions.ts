import type { PostText } from '#core/blog/post.ts';

export const readableCaptions: PostText = {
  slug: 'readable-captions',
  title: 'How to make captions that are easy to read',
  summary:
    'Correct words are only half of it. Line length, line breaks and timing decide whether a viewer can read the captions and still watch the picture.',
  markdown: `A viewer can't slow a caption down or look back at the last one. They get one glance, and they would rather spend it on the picture. Everything below serves to make that glance enough.

## Start from these numbers

| Rule | A good default | Why |
| --- | --- | --- |
| Characters a line | 42 at most | The eye takes in a short line without travelling |
| Lines | 2 at most | A third covers the picture |
| Reading speed | 20 characters a second at most | Faster than that, people stop finishing |
| Shortest time | 5/6 of a second | Anything briefer is a flicker |
| Longest time | 7 seconds | People start to read it again |

These are Cuewright's defaults. If you deliver to a broadcaster or a platform, its own style guide comes first. For children, or for people who are learning the language, lower the speed.

Vertical video is narrower, so trade width for height: about 25 characters, on up to three lines.

## Break where the sentence does

A line break is read as a small pause. In the wrong place, it makes the reader start over:

~~~
We missed the last ferry because the
harbour road was closed.
~~~

The same words, broken between two thoughts:

~~~
We missed the last ferry
because the harbour road was closed.
~~~

Break after punctuation if you can, and otherwise before a word such as *and*, *because* or *to*. Keep an article with its noun, a first name with its surname, and a number with its unit. Lines of even length look better, but sense matters more than shape.

## Follow the voice

Bring a caption up as its first word is spoken. An early caption gives away the joke, and a late one feels broken.

The end can be looser. If nobody else is speaking, let the caption stay a little after the last word. When the next one follows closely, leave a gap of about two frames, so that the eye notices that the text has changed.

## Make clear who is speaking

Give each speaker a caption of their own. When a reply is too short to stand alone, two can share one, with a line and a dash each:

~~~
-Did you bring the tickets?
-I thought you had them.
~~~

If the speaker is off screen, name them.

## When people talk too fast

No layout can fix thirty characters a second. Try these, in this order:

1. Extend the caption into the silence after it.
2. Merge it with a slower neighbour.
3. Take out what carries no meaning: *um*, *you know*, a false start.
4. Shorten the wording, and keep the meaning and the tone.

## Add what can't be heard

Captions for deaf and hard-of-hearing viewers also carry the sounds that matter, such as *[doorbell]* or *[laughter]*. Speech recognition is built to write down words, so expect to add these yourself.

## Watch it once with the sound off

That one pass shows you what no rule can: a caption that covers a name on screen, or one that you couldn't finish.

Cuewright lays captions out by these rules, and its [editor](/features) lists each one that is too long, too fast or too brief, so you know where to look first.
`,
};
