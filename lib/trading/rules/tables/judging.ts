import { GOODS } from "@/lib/platform/rules/resources";
import { FINE, JUDGING_LENGTH, VERDICT_PAUSE } from "./balance";
import { endHalf } from "./halves";
import { institutionOf, isLastHalf } from "./institutions";
import { changed, playerOf, withPlayer, type Change, type Outcome } from "./outcome";
import { isBetween } from "./settle";
import type { Grievance, MoveOf, Player, Table } from "./state";
import { added, deliverable, exchanged, NO_TOKENS, only, type Tokens } from "./tokens";

type Parties = Pick<Grievance, "victimId" | "culpritId">;

const STATUS_AFTER = { acquit: "acquitted", confirm: "convicted", suspend: "suspended" } as const;

const isSitting = (table: Table, name: "shame" | "judge"): boolean =>
  table.phase === "judging" && institutionOf(table.round).name === name;

/** The judge, or the third player when the judge is a party. With three seats that is whoever is no party. */
export function judgeOf<Seat extends { readonly id: string }>(players: readonly Seat[], parties: Parties): Seat {
  const judge = players.find(({ id }) => id !== parties.victimId && id !== parties.culpritId);
  if (!judge) throw new RangeError("A case needs a third player");
  return judge;
}

/** The goods and the fine, as far as the culprit has them. The fine is paid first in what the victim values most. */
export function damages(players: readonly Pick<Player, "id" | "tokens" | "producerRole">[], claim: Grievance): Tokens {
  const [held, own] = [playerOf(players, claim.culpritId).tokens, playerOf(players, claim.victimId).producerRole];
  let paid = deliverable(claim.lost, held);
  let due: number = FINE;
  for (const good of GOODS.toSorted((one, other) => Number(one === own) - Number(other === own))) {
    const amount = Math.min(due, held[good] - paid[good]);
    paid = added(paid, only(good, amount));
    due -= amount;
  }
  return paid;
}

/** Once nobody has more to say the half ends: at once after a pass, and after a moment if there is something to see. */
function adjourn(table: Table, at: number, pause: number): Change {
  const isOver =
    table.players.every(({ isDone }) => isDone) && table.grievances.every((one) => one.status !== "accused");
  if (!isOver) return changed(table);
  return changed(pause === 0 ? endHalf(table, at) : { ...table, deadline: at + pause });
}

function withCase(table: Table, claim: Grievance, change: Partial<Grievance>): Table {
  return { ...table, grievances: table.grievances.map((one) => (one === claim ? { ...one, ...change } : one)) };
}

/** Gives no shame, or makes no more accusations. */
export function pass(table: Table, { clubId, isDone }: MoveOf<"done">, at: number): Outcome {
  if (!isDone || playerOf(table.players, clubId).isDone) return { refusal: "hadYourSay" };
  return adjourn(withPlayer(table, clubId, { isDone }), at, 0);
}

export function shame(table: Table, { clubId, targetId }: MoveOf<"shame">, at: number): Outcome {
  if (!isSitting(table, "shame")) return { refusal: "notShaming" };
  if (targetId === clubId) return { refusal: "selfShame" };
  const target = table.players.find(({ id }) => id === targetId);
  if (!target) return { refusal: "unknownTarget" };
  if (playerOf(table.players, clubId).isDone) return { refusal: "hadYourSay" };
  const shamed = withPlayer(table, targetId, { shameTokens: target.shameTokens + 1 });
  return adjourn(withPlayer(shamed, clubId, { isDone: true }), at, VERDICT_PAUSE);
}

export function accuse(table: Table, { clubId, culpritId }: MoveOf<"accuse">, at: number): Outcome {
  if (!isSitting(table, "judge")) return { refusal: "notInCourt" };
  const claim = table.grievances.find(isBetween(clubId, culpritId));
  if (!claim) return { refusal: "noGrievance" };
  if (claim.status !== "open" || playerOf(table.players, clubId).isDone) return { refusal: "hadYourSay" };
  const brought = withCase(table, claim, { status: "accused" });
  const isDone = !brought.grievances.some(({ victimId, status }) => victimId === clubId && status === "open");
  return changed({ ...withPlayer(brought, clubId, { isDone }), deadline: at + JUDGING_LENGTH });
}

function convict(table: Table, { victimId, culpritId }: Parties, restored: Tokens): Table {
  const [victim, culprit] = [playerOf(table.players, victimId), playerOf(table.players, culpritId)];
  return withPlayer(withPlayer(table, victimId, { tokens: added(victim.tokens, restored) }), culpritId, {
    tokens: exchanged(culprit.tokens, restored, NO_TOKENS),
    wronged: culprit.wronged.filter((id) => id !== victimId),
  });
}

export function rule(table: Table, { clubId, victimId, culpritId, verdict }: MoveOf<"rule">, at: number): Outcome {
  if (!isSitting(table, "judge")) return { refusal: "notInCourt" };
  const claim = table.grievances.find(isBetween(victimId, culpritId));
  if (claim?.status !== "accused") return { refusal: "noCase" };
  if (judgeOf(table.players, claim).id !== clubId) return { refusal: "notYourCase" };
  if (verdict === "suspend" && isLastHalf(table)) return { refusal: "noNextHalf" };
  const restored = verdict === "acquit" ? NO_TOKENS : damages(table.players, claim);
  const ruled = withCase(table, claim, { status: STATUS_AFTER[verdict], restored });
  return adjourn(verdict === "acquit" ? ruled : convict(ruled, claim, restored), at, VERDICT_PAUSE);
}
