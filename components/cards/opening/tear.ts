import { PACK } from "@/components/art/cards/wrapper";

/** How far the rip has gone, in drawn pixels, and from which side. Paper never heals. */
export interface Tear {
  readonly torn: number;
  readonly from: "left" | "right";
}

export const SEALED: Tear = { torn: 0, from: "left" };
/** With this much left, the rest comes away by itself. */
const LAST_THREAD = 5;
/** A finger that lands further than this beyond the rip has missed it. */
const REACH = PACK.width / 2;

const along = ({ from }: Tear, x: number): number => (from === "left" ? x : PACK.width - x);

/** The tear that a finger put down at `x` takes hold of, if any. A new one starts from the nearer side. */
export function grip(tear: Tear, x: number): Tear | undefined {
  if (tear.torn === 0) return { torn: 0, from: x <= PACK.width / 2 ? "left" : "right" };
  return along(tear, x) <= tear.torn + REACH ? tear : undefined;
}

export function pull(tear: Tear, x: number): Tear {
  const torn = Math.max(tear.torn, Math.round(along(tear, x)));
  return { ...tear, torn: torn >= PACK.width - LAST_THREAD ? PACK.width : torn };
}

export const isOff = ({ torn }: Tear): boolean => torn === PACK.width;
