import type { PostText } from '#core/blog/post.ts';

export const cleanRecordings: PostText = {
  slug: 'clean-recordings',
  title: 'How to record speech that transcribes well',
  summary:
    'Most transcription mistakes are made before anyone presses Upload. A few minutes with the room and the microphone save much longer in corrections.',
  markdown: `A recogniser struggles with the same things that a listener does: echo, noise, and two people at once. Unlike a listener, it can't ask you to say that again. None of the remedies needs expensive equipment.

## Get close to the microphone

This matters more than which microphone it is. In the open, halving the distance makes a voice about 6 dB louder, while the room's noise stays the same. A phone a hand's width from your mouth will usually beat a studio microphone across the table.

Aim for 15 to 20 cm, and speak slightly past it, so that *p* and *b* don't land as thumps.

## Choose a soft, quiet room

Clap once. If you hear it ring, each word will smear into the next. Curtains, carpets, sofas and bookshelves soak that up, and glass and tiles make it worse.

Then listen for what you have stopped noticing: a fan, a fridge, an open window. Turn off what you can.

## Leave headroom

Speak as loudly as you will during the recording, and set the level so that the peaks reach about −12 dB. If in doubt, go lower. A quiet recording can be turned up afterwards, but one that has hit the top of the meter has lost part of the sound for good.

## One voice at a time

When people talk over each other, words go missing and speakers get mixed up.

- In a meeting, put the recorder in the middle, on something soft, away from laptops and cups.
- On a call, have everyone wear headphones, so that no voice comes back through someone else's microphone.
- If your recorder can put each side of a two-person call on its own stereo channel, do that. Cuewright then takes the speakers from the channels, with no guessing.

## Upload the original

Every conversion to a compressed format loses a little, and converting an MP3 to WAV brings nothing back. Send the file that the recorder made.

Go easy on noise reduction, which can remove the quiet consonants that tell words apart. If you plan to add music, transcribe a version without it that has the same timing.

## Tell the recogniser what you know

- **The language.** Detection has little to go on in a short clip, so choose the language when you know it.
- **The number of speakers.** A known count is more reliable than a guessed one.
- **Names and terms.** Add them to the workspace's vocabulary before you upload.

## A one-minute check

1. Record ten seconds in the real room, with the real people.
2. Play it back on headphones.
3. If you have to concentrate to follow it, move the microphone closer and try again.

When it sounds right, [upload the recording](/audio-to-text-converter). Read the transcript before you publish it, and look hardest at names and numbers.
`,
};
