import { loadRoster, memberIdsOf, memberOf } from "@/lib/alliances";
import { notify } from "@/lib/inbox";
import {
  defineEvent,
  emit,
  invalid,
  missing,
  refresh,
  refuse,
  type Context,
  type Db,
  type Reader,
  type Subject,
} from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import { worldInstant } from "@/lib/platform/rules/time";
import type { Site } from "../map/sites";
import { clubNameAt, placeParams } from "../marches/notices";
import { judge, type Approach } from "../marches/objection";

export type Plan = Awaited<ReturnType<Db["attackPlan"]["findFirstOrThrow"]>>;

export const PLANS_PAGE = "/alliance/plans";

/** These clubs have been named in a plan, and each is asked to confirm. */
export const planDrawn = defineEvent<{ planId: string; clubIds: readonly string[] }>("plan.drawn");

/** Answers, changes and departures take turns at a plan. */
export const planSubject = (planId: string): Subject => `plan:${planId}`;

/** For a notice, which labels `host` if it is a computer club. */
export function planParams(plan: Plan): { place: string; host: string } {
  const kind = plan.siteKind as Site["kind"];
  return { ...placeParams({ ...plan, siteKind: kind }), host: clubNameAt({ kind, name: plan.siteName }) };
}

/** One of the alliance's plans that can still be answered or changed. */
export async function loadOpenPlan({ db, worldNow }: Reader, allianceId: string, planId: string): Promise<Plan> {
  const plan = await db.attackPlan.findFirst({ where: { id: planId, allianceId } });
  if (!plan) throw missing("plan.unknown");
  if (plan.calledOff) throw refuse("plan.calledOff");
  if (plan.arrivesAt <= worldNow) throw refuse("plan.over");
  return plan;
}

/** What would stop an attack that set out at a later time, if nobody does anything more. Waits count from now. */
export async function refusalAt(
  reader: Reader,
  at: number,
  approach: Omit<Approach, "mission">,
): Promise<GameError | null> {
  return (await judge({ ...reader, worldNow: worldInstant(at) }, { ...approach, mission: "attack" })).refusal;
}

export async function refreshPlans(context: Context, allianceId: string): Promise<void> {
  context.tell(await memberIdsOf(context.db, allianceId), refresh, { queries: ["alliance.plans", "alliance.alerts"] });
}

interface LineUp {
  readonly participantIds: readonly string[];
  readonly teamClubId: string;
}

export async function requireLineUp(db: Db, allianceId: string, { participantIds, teamClubId }: LineUp): Promise<void> {
  const roster = await loadRoster(db, allianceId);
  for (const clubId of participantIds) memberOf(roster, clubId);
  if (!participantIds.includes(teamClubId)) throw invalid("teamClubId", "plan.teamStaysHome");
}

export async function invite(context: Context, plan: Plan, clubIds: readonly string[], byId: string): Promise<void> {
  await context.db.planPart.createMany({ data: clubIds.map((clubId) => ({ planId: plan.id, clubId })) });
  const others = clubIds.filter((clubId) => clubId !== byId);
  await notify(context, others, { kind: "planInvited", params: planParams(plan), href: PLANS_PAGE });
  await emit(context, planDrawn, { planId: plan.id, clubIds });
}

/** Nobody else sets out. Those on the road are the caller's to see to. */
export async function endPlan(context: Context, plan: Plan, why: NonNullable<Plan["calledOff"]>): Promise<void> {
  const { db } = context;
  await db.attackPlan.updateMany({ where: { id: plan.id }, data: { calledOff: why } });
  const parts = await db.planPart.findMany({ where: { planId: plan.id, state: { not: "declined" } } });
  const clubIds = parts.map(({ clubId }) => clubId);
  await notify(context, clubIds, { kind: "planCalledOff", params: { ...planParams(plan), why }, href: PLANS_PAGE });
  await refreshPlans(context, plan.allianceId);
}
