// A race as an animated GIF, drawn frame by frame.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film } from "../stage/view.ts";
import type { Sheet, Style } from "./sheet.ts";

const ZOOM = 1.5;
/** The last index of the palette means "as in the frame before", which keeps the file small. */
const UNCHANGED = 255;
const KEEP_PREVIOUS_FRAME = 1;

export async function gif(
  film: Film,
  compose: (position: number) => Sheet,
  style: Style,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const pixelsAt = (position: number, height?: number): ImageData => {
    const sheet = compose(position);
    sheet.paint(canvas, style, ZOOM, height);
    sheet.free();
    return context.getImageData(0, 0, canvas.width, canvas.height);
  };
  // The last frame has the most colours and the most text.
  const last = pixelsAt(film.frames.at(-1)?.position ?? 0);
  const colours = quantize(last.data, UNCHANGED);
  const palette = [...colours, ...Array.from({ length: 256 - colours.length }, () => [0, 0, 0])];

  const encoder = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [index, { position, milliseconds }] of film.frames.entries()) {
    report(index / film.frames.length);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const { data, width, height } = pixelsAt(position, last.height / ZOOM);
    const [indices, now] = [applyPalette(data, colours), new Uint32Array(data.buffer)];
    if (before)
      for (let pixel = 0; pixel < now.length; pixel++) if (now[pixel] === before[pixel]) indices[pixel] = UNCHANGED;
    const options = {
      delay: milliseconds,
      transparent: !!before,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    };
    encoder.writeFrame(indices, width, height, before ? options : { ...options, palette });
    before = now;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
