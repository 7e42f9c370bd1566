// Keeps a canvas showing what the camera sees. Until a new picture comes, the last one is moved.
import { figures, pixels } from "../core/core";
import type { Cell, Chosen, Pair } from "../core/types";
import type { Camera } from "./camera";

/** Smaller cells are drawn as plain dots. */
export const DETAILED_FROM = 16;

interface Picture {
  bitmap: ImageBitmap;
  first: Cell;
  /** In cells' widths: from the first cell's middle back to the picture's corner, and its size. */
  inset: Pair;
  span: Pair;
  isSmooth: boolean;
}

export class Painter {
  picked: Cell | undefined;
  line: [Cell, Cell] | undefined;
  onTrouble: (error: unknown) => void = () => {};
  private chosen?: Chosen;
  private paper = "#fff";
  private picture?: Picture;
  private asked = "";
  private isWaiting = false;
  private frame = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly camera: Camera,
  ) {}

  choose(chosen: Chosen, paper: string): void {
    [this.chosen, this.paper] = [chosen, paper];
    this.update();
  }

  update(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
    void this.fetchPicture();
  }

  private async fetchPicture(): Promise<void> {
    const { chosen, camera } = this;
    if (!chosen || this.isWaiting) return;
    const isSmooth = camera.zoom >= DETAILED_FROM;
    const { corners, counts } = camera.window(isSmooth ? 2 : 1);
    const view = { ...chosen, corners, cell: camera.zoom };
    if (this.asked === JSON.stringify(view)) return;
    [this.asked, this.isWaiting] = [JSON.stringify(view), true];
    const { pitch, extent } = camera.lattice;
    const last = isSmooth ? extent : pitch;
    const span: Pair = [(counts[0] - 1) * pitch[0] + last[0], (counts[1] - 1) * pitch[1] + last[1]];
    const started = performance.now();
    let picture: Picture | undefined;
    try {
      const size: Pair = [span[0] * view.cell, span[1] * view.cell];
      const bitmap = await (isSmooth ? figures(view, size) : pixels(view, counts[0]));
      const inset: Pair = [extent[0] / 2, extent[1] / 2];
      picture = { bitmap, first: [corners[0], corners[1]], inset, span, isSmooth };
      this.onTrouble(undefined);
    } catch (error) {
      this.onTrouble(error);
    }
    this.picture?.bitmap.close();
    [this.picture, this.isWaiting] = [picture, false];
    this.draw();
    performance.clearMeasures("view");
    performance.measure("view", { start: started });
    void this.fetchPicture();
  }

  draw(showsPicked = true): void {
    const { canvas, camera, picture, picked } = this;
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen) return;
    const [width, height] = camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.fillStyle = this.paper;
    pen.fillRect(0, 0, ...camera.size);
    const { zoom } = camera;
    if (picture) {
      const { bitmap, inset, span } = picture;
      const [x, y] = camera.pointOf(picture.first);
      pen.imageSmoothingEnabled = picture.isSmooth;
      const corner: Pair = [Math.round(x - inset[0] * zoom), Math.round(y - inset[1] * zoom)];
      pen.drawImage(bitmap, ...corner, span[0] * zoom, span[1] * zoom);
    }
    if (this.line && showsPicked) {
      const lineWidth = Math.max(5, 0.7 * zoom);
      Object.assign(pen, { strokeStyle: "#e0407f55", lineWidth, lineCap: "round" });
      pen.beginPath();
      for (const end of this.line) pen.lineTo(...camera.pointOf(end));
      pen.stroke();
    }
    if (picked && showsPicked) {
      Object.assign(pen, { strokeStyle: "#e0407f", lineWidth: 3 });
      pen.beginPath();
      pen.arc(...camera.pointOf(picked), Math.max(8, zoom / 2), 0, 2 * Math.PI);
      pen.stroke();
    }
  }
}
