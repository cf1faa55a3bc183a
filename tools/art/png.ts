import { PNG } from "pngjs";
import type { Pixels } from "@/components/art/pixels";

export function encodePng({ width, height, data }: Pixels): Buffer {
  return PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(data) }));
}
