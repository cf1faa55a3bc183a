import type { Context } from "@/lib/platform";
import type { BenefitKind } from "./rules/benefits";

interface Benefit {
  /** Who lost it, or gave it. */
  readonly fromClubId: string;
  readonly toClubId: string;
  readonly kind: BenefitKind;
  /** Gold and goods, one for one; for a reinforcement, supporters. A conquest or a thrown duel counts even at 0. */
  readonly amount: number;
}

/** Keeps what one person's club gained on another's, as evidence. Computer clubs leave none. */
export async function recordBenefit({ db, now }: Context, benefit: Benefit): Promise<void> {
  const { fromClubId, toClubId } = benefit;
  const people = await db.club.count({ where: { id: { in: [fromClubId, toClubId] }, accountId: { not: null } } });
  if (people === 2) await db.benefit.createMany({ data: { ...benefit, at: new Date(now) } });
}
