// npm run bench:render: our renderer beside the ffmpeg program, which has to be on PATH or named
// in FFMPEG. That program also makes the videos.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setLook } from '#core/edits/tracks.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { writeCaptionFiles } from '#engine/media/render/picture/caption-files.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { peakMbDuring } from '../api/resources.ts';

const FFMPEG = process.env.FFMPEG ?? 'ffmpeg';
const CUEWRIGHT = resolve('bin/cuewright.js');
const SENTENCE = 'The morning train leaves the station every day. [400] ';
/** Those of `h264.ts` and `render-sound.ts`. */
const SAME_SETTINGS = [
  '-c:v libx264 -preset veryfast -crf 21 -maxrate 12M -bufsize 24M -g 60 -x264-params stitchable=1',
  '-c:a aac -aac_coder fast -b:a 160k -ar 48000 -ac 2 -movflags faststart',
].join(' ');

const cwd = mkdtempSync(join(tmpdir(), 'cuewright-bench-'));
const ffmpeg = (args: string) => [FFMPEG, `-v error -y ${args}`] as const;
const ours = (args: string) =>
  [process.execPath, `${CUEWRIGHT} render ${args} --look karaoke --out ours.mp4`] as const;

async function run([program, args]: readonly [string, string]) {
  const began = performance.now();
  const child = spawn(program, args.split(' '), { cwd, stdio: 'ignore' });
  const megabytes = await peakMbDuring(child.pid, async () => {
    const [status] = await once(child, 'exit');
    if (status !== 0) throw new Error(`${program} ${args} ended with ${status}.`);
  });
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

/** A minute of moving pattern with grain, repeated, and subtitles for all of it. */
async function makeVideo(minutes: number) {
  await run(ffmpeg(`-stream_loop ${minutes - 1} -i minute.mp4 -c copy ${minutes}.mp4`));
  const srt = await exportTranscript(transcriptOf(SENTENCE.repeat(17 * minutes)), 'srt');
  writeFileSync(join(cwd, `${minutes}.srt`), srt);
  return `${minutes}.mp4 --captions ${minutes}.srt`;
}

function report(what: string, found: string, isMet: boolean) {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${what}: ${found}`);
  if (!isMet) process.exitCode = 1;
}

try {
  console.log(execFileSync(FFMPEG, ['-version'], { encoding: 'utf8' }).split(' Copyright')[0]);
  execFileSync(process.execPath, [CUEWRIGHT, '--help']);
  const sources =
    '-f lavfi -i testsrc2=1920x1080:r=30,noise=alls=6:allf=t -f lavfi -i anoisesrc=r=48000:a=0.1';
  await run(
    ffmpeg(
      `${sources} -t 60 -ac 2 -preset veryfast -b:v 6M -g 120 -pix_fmt yuv420p -colorspace bt709 minute.mp4`,
    ),
  );

  const minute = await makeVideo(1);
  const read = importTranscript(readFileSync(join(cwd, '1.srt')));
  await writeCaptionFiles(
    setLook(read, read.tracks[0].id, BUILT_IN_LOOKS.karaoke),
    { width: 1920, height: 1080 },
    cwd,
  );
  const theirs = await run(
    ffmpeg(
      `-i 1.mp4 -vf ass=captions.ass:fontsdir=fonts:shaping=complex ${SAME_SETTINGS} theirs.mp4`,
    ),
  );
  const one = await run(ours(minute));
  const ratio = one.seconds / theirs.seconds;
  report(
    'A minute of 1080p, in at most 1.2 times the time of ffmpeg',
    `${one.seconds.toFixed(1)} s against ${theirs.seconds.toFixed(1)} s, ${ratio.toFixed(2)} times`,
    ratio <= 1.2,
  );

  const hour = await makeVideo(60);
  const [first, last] = [
    await run(ours(`${hour} --to 30`)),
    await run(ours(`${hour} --from 59:29 --to 59:59`)),
  ];
  report(
    '30 s from the end of an hour, as quick as from its start',
    `${last.seconds.toFixed(1)} s against ${first.seconds.toFixed(1)} s`,
    last.seconds <= 1.15 * first.seconds,
  );

  const ten = await run(ours(await makeVideo(10)));
  report(
    'Ten minutes, in under 1 GB',
    `${Math.round(ten.megabytes)} MB, against ${Math.round(one.megabytes)} MB for one`,
    ten.megabytes < 1000,
  );
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
