import { randomUUID } from "node:crypto";
import type { Db } from "../db";
import type { News } from "./define";

export const NEWS_CHANNEL = "banda_news";
/** A notification holds under 8,000 bytes, so longer news travels in parts. */
const PART_LENGTH = 7800;

export interface Dispatch {
  readonly to: readonly string[];
  readonly event: string;
  readonly payload: unknown;
}

function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\u0080-\uffff]/g, (unit) => `\\u${hex(unit)}`);
}

function hex(unit: string): string {
  return unit.charCodeAt(0).toString(16).padStart(4, "0");
}

function partsOf(dispatches: readonly Dispatch[]): string[] {
  const text = asciiJson(dispatches);
  const count = Math.ceil(text.length / PART_LENGTH);
  // The id also stops PostgreSQL from folding two equal notifications into one.
  const id = randomUUID();
  return Array.from(
    { length: count },
    (_, index) => `${id} ${count - index - 1} ${text.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH)}`,
  );
}

export async function sendNews(db: Db, dispatches: readonly Dispatch[]): Promise<void> {
  if (dispatches.length === 0) return;
  await db.$write`SELECT pg_notify(${NEWS_CHANNEL}, part) FROM unnest(${partsOf(dispatches)}::text[]) part`;
}

/** For a hot command that writes and tells in one statement: it calls `pg_notify(channel, part)` for each part. */
export function newsInStatement<Payload>(
  { name: event }: News<string, Payload>,
  items: readonly { readonly to: readonly string[]; readonly payload: NoInfer<Payload> }[],
): { channel: string; parts: string[] } {
  // To socket.io, no rooms at all would mean everyone.
  const dispatches = items.flatMap(({ to, payload }) => (to.length > 0 ? [{ to, event, payload }] : []));
  return { channel: NEWS_CHANNEL, parts: partsOf(dispatches) };
}

/** Takes notifications as they arrive, and gives back the news that each completes. Parts are never interleaved. */
export function newsAssembler(): (part: string) => Dispatch[] {
  let text = "";
  return (part) => {
    const [id = "", toCome = ""] = part.split(" ", 2);
    text += part.slice(id.length + toCome.length + 2);
    if (toCome !== "0") return [];
    const whole = text;
    text = "";
    return JSON.parse(whole) as Dispatch[];
  };
}
