import { missing, refuse, type Context, type Db } from "@/lib/platform";
import type { ModerationCase } from "@/lib/platform/generated/client";
import { CLAIM_LASTS } from "../rules/balance";

export async function loadCase(db: Db, id: number): Promise<ModerationCase> {
  const found = await db.moderationCase.findUnique({ where: { id } });
  if (!found) throw missing("moderation.unknownCase");
  return found;
}

/** Who holds a case, if the claim has not lapsed. */
export const claimantOf = (
  { claimedById, claimedUntil }: Pick<ModerationCase, "claimedById" | "claimedUntil">,
  now: number,
): string | null => (claimedUntil && +claimedUntil > now ? claimedById : null);

/** Takes a case or keeps it longer, unless another moderator holds it. */
export async function claimCase({ db, now }: Context, found: ModerationCase, moderatorId: string): Promise<void> {
  const holderId = claimantOf(found, now);
  if (holderId && holderId !== moderatorId) {
    const { name } = await db.account.findUniqueOrThrow({ where: { id: holderId } });
    throw refuse("moderation.claimed", { name, until: Number(found.claimedUntil) });
  }
  const data = { claimedById: moderatorId, claimedUntil: new Date(now + CLAIM_LASTS) };
  await db.moderationCase.updateMany({ where: { id: found.id }, data });
}

export const UNCLAIMED = { claimedById: null, claimedUntil: null } as const;
