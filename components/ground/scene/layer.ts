import type { Frame, Piece } from "./model";

export function blank(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("This browser has no canvas to draw on.");
  return context;
}

/** A picture as large as the frame, which is kept until the camera moves or something that it shows changes. */
export class Layer {
  private readonly sheet = blank(1, 1);
  private sources: readonly unknown[] = [];

  /** `draw` must cover the whole frame, and depend only on `facts` and `pieces`. */
  show(
    context: CanvasRenderingContext2D,
    frame: Frame,
    facts: readonly unknown[],
    pieces: readonly Piece[],
    draw: (sheet: CanvasRenderingContext2D) => void,
  ): void {
    const { sheet } = this;
    const { left, top, width, height } = frame;
    const sources = [left, top, width, height, ...facts];
    for (const { scenery, x, y } of pieces) sources.push(scenery, x, y);
    if (sources.length !== this.sources.length || sources.some((source, at) => source !== this.sources[at])) {
      this.sources = sources;
      if (sheet.canvas.width !== width || sheet.canvas.height !== height)
        Object.assign(sheet.canvas, { width, height });
      sheet.save();
      sheet.translate(-left, -top);
      draw(sheet);
      sheet.restore();
    }
    context.drawImage(sheet.canvas, left, top);
  }
}
