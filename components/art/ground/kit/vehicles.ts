import type { Material } from "./materials";
import { glass } from "./openings";
import type { Sketch } from "./sketch";

export function wheel(sketch: Sketch, x: number, base: number, radius: number): void {
  sketch.ellipse(x, base - radius, radius, radius, "ink").ellipse(x, base - radius, radius / 2, radius / 2, "mist");
  sketch.dot(x, base - radius - 1, "cream").inlay();
}

/** A van 38 pixels long, facing left. */
export function van(sketch: Sketch, x: number, base: number, stripe: Material, isAmbulance = false): void {
  const top = base - 25;
  sketch.rect(x, top, 38, 22, (column, y) => {
    const [along, down] = [column - x, y - top];
    if (along < (down < 13 ? 9 - down / 2 : 15 - down)) return undefined;
    if (down < 6) return down === 5 || (along % 6 === 0 && along > 12 && down % 5 > 0) ? "linen" : "cream";
    if (down > 19) return "stone";
    return down === 15 || down === 16 ? stripe[2] : along === 16 ? "mist" : down > 16 ? "linen" : "cream";
  });
  sketch.rect(x, top + 15, 2, 2, "gold").rect(x + 37, top + 15, 1, 3, "red");
  if (isAmbulance) sketch.rect(x + 26, top + 7, 3, 7, "red").rect(x + 24, top + 9, 7, 3, "red");
  if (isAmbulance) sketch.rect(x + 11, top - 1, 4, 3, "sea").dot(x + 14, top - 1, "haze");
  sketch.stand(base, 18);
  glass(sketch, x + 7, top + 8, 8, 6, { frame: "slate", pane: [8, 6] });
  for (const along of [9, 30]) wheel(sketch, x + along, base, 4);
}
