// Draws views of a spiral, away from the main thread.
import { expose, transfer } from "comlink";
import init, * as views from "../../generated/views.js";
import type { Pair } from "./types";

type Figure =
  | ["box", string, Pair, Pair]
  | ["polygon", string, Pair[]]
  | ["line", string, Pair, Pair, number]
  | ["text", string, Pair, number, string];

const ready = init();

function paint(pen: OffscreenCanvasRenderingContext2D, figure: Figure): void {
  pen.fillStyle = pen.strokeStyle = figure[1];
  pen.beginPath();
  if (figure[0] === "box") pen.fillRect(...figure[2], ...figure[3]);
  else if (figure[0] === "polygon") {
    figure[2].forEach((point) => pen.lineTo(...point));
    pen.fill();
  } else if (figure[0] === "line") {
    pen.lineWidth = figure[4];
    pen.moveTo(...figure[2]);
    pen.lineTo(...figure[3]);
    pen.stroke();
  } else {
    const [, , [x, y], size, text] = figure;
    pen.font = `${size}px system-ui, sans-serif`;
    // The tutor has left room for digits of this width, whatever the reader's font.
    pen.fillText(text, x, y + 0.36 * size, 0.6 * size * text.length);
  }
}

const worker = {
  async ask(name: "survey" | "shapes" | "locate" | "ray", request: string): Promise<string> {
    await ready;
    return views[name](request);
  },

  async save(name: "svg" | "csv", request: string): Promise<Blob> {
    await ready;
    const type = name === "svg" ? "image/svg+xml" : "text/csv";
    return new Blob([views[name](request) as Uint8Array<ArrayBuffer>], { type });
  },

  /** One pixel a place. */
  async pixels(request: string, cols: number): Promise<ImageBitmap> {
    await ready;
    const bytes = new Uint8ClampedArray(views.pixels(request).buffer as ArrayBuffer);
    const bitmap = await createImageBitmap(new ImageData(bytes, cols));
    return transfer(bitmap, [bitmap]);
  },

  async figures(request: string, [width, height]: Pair, sharpness: number): Promise<ImageBitmap> {
    await ready;
    const canvas = new OffscreenCanvas(Math.ceil(width * sharpness), Math.ceil(height * sharpness));
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("no canvas");
    pen.scale(sharpness, sharpness);
    pen.textAlign = "center";
    for (const figure of JSON.parse(views.figures(request))) paint(pen, figure);
    const bitmap = canvas.transferToImageBitmap();
    return transfer(bitmap, [bitmap]);
  },
};
export type ViewsWorker = typeof worker;
expose(worker);
