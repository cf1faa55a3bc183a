import { BADGE_FIELDS, toBadge } from "@/lib/clubs";
import type { Kit } from "@/lib/clubs/rules/kit";

/** Enough to name an alliance and draw its pennant, which is in the Jarl's colours. */
export interface Flag {
  readonly id: string;
  readonly name: string;
  readonly tag: string;
  readonly kit: Kit | undefined;
  /** Its Jarl is a computer club. */
  readonly isComputer: boolean;
}

/** The columns that `toFlag` needs, for a Prisma `select`. */
export const FLAG_FIELDS = {
  id: true,
  name: true,
  tag: true,
  members: { where: { role: "jarl" }, select: { club: { select: BADGE_FIELDS } } },
} as const;

type FlagRow = Omit<Flag, "kit" | "isComputer"> & { members: readonly { club: Parameters<typeof toBadge>[0] }[] };

export function toFlag({ id, name, tag, members: [jarl] }: FlagRow): Flag {
  const badge = jarl && toBadge(jarl.club);
  return { id, name, tag, kit: badge?.kit, isComputer: badge?.isComputer ?? false };
}
