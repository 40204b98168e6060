import { clsx } from 'clsx';
import {
  type ComponentProps,
  type CSSProperties,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import type { Framing } from '#core/clips/clip.ts';
import { BLUR, type Box, pictureBox } from '#core/clips/framing.ts';
import type { Size } from '#core/looks/frame.ts';

/** It is blurred anyway. */
const COPY_SIZE = { width: 160, height: 160 };

function placed({ x, y, width, height }: Box, frame: Size): CSSProperties {
  const [across, down] = [100 / frame.width, 100 / frame.height];
  return {
    left: `${x * across}%`,
    top: `${y * down}%`,
    width: `${width * across}%`,
    height: `${height * down}%`,
  };
}

function BlurredCopy({ picture, frame }: { picture: Size; frame: Size }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const video = canvas.current?.parentElement?.querySelector('video');
    if (!video) return;
    let request = 0;
    function copy(source: HTMLVideoElement): void {
      canvas.current?.getContext('2d')?.drawImage(source, 0, 0, COPY_SIZE.width, COPY_SIZE.height);
      request = source.requestVideoFrameCallback(() => copy(source));
    }
    copy(video);
    return () => video.cancelVideoFrameCallback(request);
  }, []);

  const box = pictureBox(picture, frame, { fit: 'crop', focus: 0.5 });
  const filter = `blur(${100 * BLUR.radius}cqmin) brightness(${BLUR.brightness})`;
  // A little larger than the frame, or its edges would fade.
  return (
    <canvas
      ref={canvas}
      {...COPY_SIZE}
      className="absolute scale-110"
      style={{ ...placed(box, frame), filter }}
    />
  );
}

interface FramedVideoProps {
  element: ComponentProps<'video'>;
  picture: Size;
  frame: Size;
  framing: Framing;
  onFocus: (focus: number) => void;
}

/** The picture in a clip's frame. Where it is cropped, it can be dragged. */
export function FramedVideo({
  element,
  picture,
  frame,
  framing,
  onFocus,
}: FramedVideoProps): ReactNode {
  const box = pictureBox(picture, frame, framing);
  const spare = { x: box.width - frame.width, y: box.height - frame.height };
  const canDrag = framing.aspect !== 'original' && Math.max(spare.x, spare.y) > 1;
  const grabbed = useRef<{ x: number; y: number; focus: number }>(undefined);

  function grab({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    grabbed.current = { x, y, focus: framing.focus };
  }
  function drag({ currentTarget, clientX, clientY }: PointerEvent): void {
    const from = grabbed.current;
    if (!from || !canDrag) return;
    const moved = spare.x > spare.y ? (clientX - from.x) / spare.x : (clientY - from.y) / spare.y;
    const focus = from.focus - (moved * frame.width) / currentTarget.clientWidth;
    onFocus(Number(Math.min(1, Math.max(0, focus)).toFixed(3)));
  }
  return (
    <div
      className={clsx(
        'absolute inset-0',
        canDrag && 'cursor-grab active:cursor-grabbing',
        canDrag && (spare.x > spare.y ? 'touch-pan-y' : 'touch-pan-x'),
      )}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={() => (grabbed.current = undefined)}
    >
      {Math.min(spare.x, spare.y) < -1 && <BlurredCopy picture={picture} frame={frame} />}
      <video
        {...element}
        playsInline
        className="absolute max-w-none object-fill"
        style={placed(box, frame)}
      />
    </div>
  );
}
