export const INTENSITIES = ["low", "medium", "high"] as const;
export type Intensity = (typeof INTENSITIES)[number];

/** A session holds two of these… */
// prettier-ignore
export const ORDINARY_BLOCKS = [
  "physical", "positionalAttack", "attackingTransition", "defence", "defensiveTransition", "tactics", "setPieces",
] as const;
/** …or one of these. */
const WHOLE_BLOCKS = ["complete", "fun", "rest"] as const;
export const BLOCKS = [...ORDINARY_BLOCKS, ...WHOLE_BLOCKS] as const;
export type Block = (typeof BLOCKS)[number];

export interface SessionPlan {
  readonly intensity: Intensity;
  readonly blocks: readonly Block[];
}

/** Tuesday is 0 and Thursday 1. */
export type Day = 0 | 1;
export type WeekPlan = readonly [SessionPlan, SessionPlan];

function isWhole(block: Block): boolean {
  return (WHOLE_BLOCKS as readonly Block[]).includes(block);
}

export function isLegalSession({ blocks }: SessionPlan): boolean {
  return blocks.some(isWhole) ? blocks.length === 1 : blocks.length === 2;
}

/** The session with one block changed, and a second block added or dropped as the first requires. */
export function withBlock({ intensity, blocks }: SessionPlan, place: number, block: Block): SessionPlan {
  if (isWhole(block)) return { intensity, blocks: [block] };
  const pair: Block[] = blocks.length === 2 ? [...blocks] : [block, "tactics"];
  return { intensity, blocks: pair.with(place, block) };
}
