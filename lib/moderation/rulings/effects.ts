import { setLock } from "@/lib/accounts";
import { setChatText } from "@/lib/alliances";
import { inForce, setClubFrozen, tradingBarred, unmarkHousehold } from "@/lib/fair-play";
import { emit, invalid, isGameError, refuse, type Context } from "@/lib/platform";
import type { Ruling } from "@/lib/platform/generated/client";
import { storedDetails, type Details } from "../rules/details";
import type { Evidence } from "../rules/evidence";
import { shutsOut, type Field, type Outcome } from "../rules/outcomes";
import { collect, giveBack } from "./debts";
import { loadPushed } from "./pushed";
import { ownerOf, readField, writeField } from "./renaming";
import type { Target } from "./targets";

interface Order {
  readonly outcome: Outcome;
  readonly amount?: number | undefined;
  readonly field?: Field | undefined;
  readonly playerId?: string | undefined;
  readonly text?: string | undefined;
}

async function rename(
  context: Context,
  { field, playerId, text = "" }: Order,
  evidence: Evidence,
  target?: Target,
): Promise<Details["renamed"]> {
  if (!field) throw invalid("field", "common.required");
  if (field === "playerName" && !playerId) throw invalid("playerId", "common.required");
  const ownerId = ownerOf(field, evidence, { clubId: target?.clubId, playerId });
  const before = ownerId && (await readField(context.db, ownerId, field));
  if (!ownerId || before === undefined) throw refuse("moderation.nothingToRename");
  const after = await writeField(context, ownerId, field, text);
  if (after === before) throw refuse("moderation.sameText", { field: "text" });
  return { ownerId, field, before, after };
}

async function takeDown(context: Context, { quote }: Evidence): Promise<Details["takenDown"]> {
  const isUp =
    quote?.place === "chat" &&
    (await context.db.allianceMessage.count({ where: { id: quote.message.id, takenDown: false } }));
  if (!isUp) throw refuse("moderation.nothingToTakeDown");
  await setChatText(context, quote.message.id, null);
  return { id: quote.message.id, text: quote.message.text };
}

async function sumToTake(context: Context, { amount }: Order, evidence: Evidence, target?: Target): Promise<number> {
  const most = target?.clubId ? (await loadPushed(context.db, evidence))(target.accountId) : 0;
  if (most === 0) throw refuse("moderation.nothingPushed");
  if (amount !== undefined && amount > most) throw refuse("moderation.moreThanPushed", { field: "amount", most });
  return amount ?? most;
}

/** The part of an outcome that comes before its ruling is stored. */
export async function prepareRuling(
  context: Context,
  order: Order,
  evidence: Evidence,
  target?: Target,
): Promise<Details> {
  const { outcome } = order;
  if (shutsOut(outcome) && target?.isOperator) throw refuse("moderation.operator", { name: target.name });
  return {
    version: 1,
    ...(outcome === "rename" && { renamed: await rename(context, order, evidence, target) }),
    ...(outcome === "takeDown" && { takenDown: await takeDown(context, evidence) }),
    ...(outcome === "takeBack" && { amount: await sumToTake(context, order, evidence, target) }),
  };
}

/** Several rulings may shut one account out, so the lock is always worked out from all that are in force. */
async function updateLock(context: Context, { accountId, clubId }: Target): Promise<void> {
  const longest = await context.db.ruling.findFirst({
    where: { ...inForce(context.now), accountId, outcome: { in: ["suspend", "ban"] } },
    orderBy: { until: { sort: "desc", nulls: "first" } },
  });
  await setLock(context, accountId, longest && { reason: longest.reason, until: longest.until?.getTime() ?? null });
  if (clubId) await setClubFrozen(context, clubId, longest?.outcome === "ban");
}

/** A mute needs nothing here: each command that writes reads the rulings. */
export async function enforce(context: Context, ruling: Ruling, target: Target): Promise<void> {
  const { outcome } = ruling;
  const { clubId } = target;
  if (shutsOut(outcome)) await updateLock(context, target);
  if (clubId && (outcome === "tradeBar" || outcome === "takeBack")) await emit(context, tradingBarred, { clubId });
  if (clubId && outcome === "takeBack") await collect(context, clubId, ruling);
}

/** Follows the ruling's being marked as undone. A text stays if it has changed again, or the old one is now taken. */
export async function reverse(context: Context, ruling: Ruling, target?: Target): Promise<void> {
  const { renamed, takenDown } = storedDetails.parse(ruling.details);
  if (renamed && (await readField(context.db, renamed.ownerId, renamed.field)) === renamed.after) {
    await writeField(context, renamed.ownerId, renamed.field, renamed.before).catch((error: unknown) => {
      if (!isGameError(error) || !/\.(name|tag)Taken$/.test(error.code)) throw error;
    });
  }
  if (takenDown) await setChatText(context, takenDown.id, takenDown.text);
  if (!target) return;
  if (shutsOut(ruling.outcome)) await updateLock(context, target);
  if (ruling.outcome === "household") await unmarkHousehold(context, target.accountId, ruling.caseId);
  if (target.clubId) await giveBack(context, target.clubId, ruling);
}
