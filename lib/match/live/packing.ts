import { deflateSync, inflateSync } from "node:zlib";
import type { z } from "zod";

/** JSON, compressed: a match repeats its field names and ids so often that this makes it a fifth of the size. */
export function pack(value: unknown): Uint8Array<ArrayBuffer> {
  return new Uint8Array(deflateSync(JSON.stringify(value)));
}

export function unpack<Value>(schema: z.ZodType<Value>, packed: Uint8Array): Value {
  return schema.parse(JSON.parse(inflateSync(packed).toString()));
}
