import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pixels } from "../../scan/internal.ts";

interface CanvasProps {
  pixels: Pixels;
  /** The square to show, if not the whole: its left, top and side. */
  part?: [number, number, number];
  class: string;
}

/** A photo, or a part of it. It is for the eye only: what was read in it is said in words. */
export function Canvas({ pixels, part, class: name }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [left = 0, top = 0, side] = part ?? [];
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, pixels.width, pixels.height);
    context?.putImageData(new ImageData(pixels.data as ImageDataArray, pixels.width), -left, -top);
  }, [pixels, left, top]);
  return <canvas ref={canvas} class={name} width={side ?? pixels.width} height={side ?? pixels.height} />;
}
