import { notifyEach } from "@/lib/inbox";
import { missing, type Context, type Db } from "@/lib/platform";
import type { Prisma } from "@/lib/platform/generated/client";
import { BADGE } from "../market/views";
import { refreshLaw } from "./laws";

export const CASES_PAGE = "/trade/history";
export const PARTIES = { culprit: BADGE, victim: BADGE } as const;

export type Case = Prisma.TradeCaseGetPayload<{ include: typeof PARTIES }>;

export async function loadCase(db: Db, id: number): Promise<Case> {
  const found = await db.tradeCase.findUnique({ where: { id }, include: PARTIES });
  if (!found) throw missing("law.unknownCase");
  return found;
}

export async function judgeOf(db: Db, allianceId: string): Promise<string | null> {
  return (await db.tradeJudge.findUnique({ where: { allianceId } }))?.clubId ?? null;
}

export const partiesTo = ({ culpritId, victimId }: Case): string[] => [culpritId, victimId];
export const namesIn = ({ culprit, victim }: Case): { culprit: string; victim: string } => ({
  culprit: culprit.name,
  victim: victim.name,
});

/** Ends open cases with no ruling. */
export async function lapse(context: Context, where: Prisma.TradeCaseWhereInput): Promise<void> {
  const open = { ...where, status: "open" } as const;
  const cases = await context.db.tradeCase.findMany({ where: open, include: PARTIES });
  await context.db.tradeCase.updateMany({ where: open, data: { status: "lapsed" } });
  await notifyEach(
    context,
    cases.map((lapsed) => ({
      clubIds: partiesTo(lapsed),
      notice: { kind: "caseLapsed", params: namesIn(lapsed), href: CASES_PAGE },
    })),
  );
  for (const allianceId of new Set(cases.map((lapsed) => lapsed.allianceId))) {
    await refreshLaw(context, allianceId, cases.flatMap(partiesTo));
  }
}
