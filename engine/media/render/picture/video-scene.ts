import { AV_FRAME_FLAG_INTERLACED } from 'node-av/constants';
import type { Stream } from 'node-av/lib';
import type { ClipClock } from '#core/clips/clip-clock.ts';
import type { Framing } from '#core/clips/clip.ts';
import { frameSize, limitedSize } from '#core/clips/framing.ts';
import type { Demuxer } from '../../input/demuxer.ts';
import { assumeColours, filtersFor } from './filters.ts';
import { PictureReader, unreadablePicture } from './picture-reader.ts';
import { frameMs, type Scene } from './scene.ts';
import { orientationOf, outputRate, pixelShape, shownSize } from './shape.ts';

export interface VideoChoice {
  clock: ClipClock;
  framing: Framing;
  tracks: number[];
  /** For a copy that is smaller than a render. */
  most?: { shorter: number; longer: number; fps: number };
}

/** A recording's own picture. Each frame is the one that is nearest in time, so nothing drifts. */
export function videoScene(demuxer: Demuxer, stream: Stream, choice: VideoChoice): Scene {
  const { clock, framing, most } = choice;
  const shown = shownSize(stream);
  if (!(shown.width > 0 && shown.height > 0)) throw unreadablePicture();
  const size = most ? limitedSize(shown, most) : frameSize(shown, framing.aspect);
  const rate = outputRate(stream, most?.fps);
  const stepMs = frameMs({ rate });
  const reader = new PictureReader(demuxer, stream, choice.tracks);
  const treatment = {
    frame: size,
    // A broadcast may change its shape in the middle, and none of it is to be lost then.
    framing: framing.aspect === 'original' ? ({ fit: 'blur', focus: 0.5 } as const) : framing,
    orientation: orientationOf(stream),
    pixelShape: 1,
    isInterlaced: false,
  };

  return {
    size,
    rate,
    async frame(index) {
      // On the recording's own grid of frames, a time that is a little off can't pick one twice.
      const nearest = Math.round(clock.toSource(index * stepMs) / stepMs);
      const picture = await reader.frameAt((nearest + 0.45) * stepMs);
      assumeColours(picture);
      treatment.pixelShape = pixelShape(stream.sampleAspectRatio, picture.sampleAspectRatio);
      treatment.isInterlaced ||= picture.hasFlags(AV_FRAME_FLAG_INTERLACED);
      return { picture, filters: filtersFor(picture, treatment) };
    },
    [Symbol.asyncDispose]: () => reader[Symbol.asyncDispose](),
  };
}
