import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasBrowser, launchBrowser } from '#test/support/browser.ts';
import { fixture } from '#test/support/fixture.ts';
import { make, prepareForPlayback } from '#test/support/media.ts';
import { FAULTS, FORMATS } from '#test/support/media-samples.ts';
import { serveFile } from '#test/support/media-server.ts';
import { locate } from '#test/support/media-sounds.ts';
import { RATE } from '#test/support/media-writer.ts';

/** Runs in the page: loads a file, seeks, and records what is then played. */
async function seekAndListen({ url, seekSeconds, rate }) {
  const player = Object.assign(document.createElement('video'), { src: url });
  const next = (event) =>
    new Promise((resolve, reject) => {
      player.addEventListener(event, resolve);
      player.addEventListener('error', () => reject(new Error(player.error.message)));
    });
  await next('loadedmetadata');
  const { duration, videoWidth } = player;
  const seekable = [player.seekable.start(0), player.seekable.end(0)];

  // The player gives exact zeros until it starts, so the first other sample is where it landed.
  const recorder = `registerProcessor('recorder', class extends AudioWorkletProcessor {
    heard = [];
    process([[samples = []]]) {
      for (const sample of samples) if (sample || this.heard.length) this.heard.push(sample);
      if (this.heard.length < sampleRate / 5) return true;
      this.port.postMessage(this.heard);
    }
  })`;
  const audio = new AudioContext({ sampleRate: rate });
  await audio.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(recorder)}`);
  const mono = { channelCount: 1, channelCountMode: 'explicit' } as const;
  const node = new AudioWorkletNode(audio, 'recorder', mono);
  audio.createMediaElementSource(player).connect(node).connect(audio.destination);

  player.currentTime = seekSeconds;
  await next('seeked');
  const recording = new Promise((resolve) => (node.port.onmessage = ({ data }) => resolve(data)));
  await player.play();
  const heard = await recording;

  player.currentTime = duration - 0.15;
  await next('ended');
  return { duration, seekable, hasPicture: videoWidth > 0, heard };
}

describe.runIf(hasBrowser())('in Chromium, the playback copy', () => {
  let browser, page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await browser.newPage();
    await page.route('**/player', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  });
  afterAll(() => browser?.close());

  const formats = ['mp4', 'webm', 'm4a', 'mp3', 'wav', 'flac', 'aac', 'mts', 'mkv', 'vob'];

  test.each([
    ...formats.map((name) => [name, () => make(FORMATS[name])]),
    ...Object.entries(FAULTS),
    ['lateSound in WebM', () => FAULTS.lateSound('webm', 'libopus', 'libvpx')],
    ['a browser recording', () => fixture('browser-recording.webm')],
  ])("of %s has a length, seeks, and keeps the transcript's clock", async (name, file) => {
    const { prepared, copy, path } = await prepareForPlayback(file());
    using server = await serveFile(path, { contentType: copy.contentType });
    await page.goto(new URL('/player', server.url).href);

    // Inside a word of the last sentence, or of the second where the last was cut off.
    const seekMs = name === 'cutOffMkv' ? 4000 : prepared.durationMs - 2000;
    const options = { url: server.url, seekSeconds: seekMs / 1000, rate: RATE };
    const { duration, seekable, hasPicture, heard } = await page.evaluate(seekAndListen, options);

    expect(Math.abs(1000 * duration - prepared.durationMs)).toBeLessThan(100);
    expect({ seekable, hasPicture }).toEqual({
      seekable: [0, duration],
      hasPicture: copy.hasVideo,
    });
    const found = locate(prepared.sound, new Float32Array(heard), seekMs, 200);
    expect(found.likeness).toBeGreaterThan(0.8);
    // A seek in an MP3 lands on a frame of 26 ms, and may need the next one to decode.
    expect(Math.abs(found.lateMs)).toBeLessThan(copy.contentType === 'audio/mpeg' ? 53 : 10);
  });
});
