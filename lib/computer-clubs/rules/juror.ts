import { institutionOf, isLastHalf, type Verdict } from "@/lib/trading/rules/tables/institutions";
import { judgeOf } from "@/lib/trading/rules/tables/judging";
import { playerOf } from "@/lib/trading/rules/tables/outcome";
import type { Turn } from "@/lib/trading/rules/tables/play";
import type { Grievance, Player, Table } from "@/lib/trading/rules/tables/state";
import { countOf, worth } from "@/lib/trading/rules/tables/tokens";
import { SUSPENDED_AT_SNATCHES } from "./balance";
import { temperamentAt } from "./temperament";

/** A short delivery is no wrong worth punishing if the victim still got as many tokens as it gave. */
const harmOf = ({ lost, received }: Grievance): number => countOf(lost) - received;
const isSerious = (claim: Grievance): boolean => claim.snatches > 0 || harmOf(claim) > 0;

const standing = (player: Player): number => player.bankedPoints + worth(player.tokens, player.producerRole);

/** The fair shame whoever did most harm, tit for tat only who harmed it, and an opportunist whoever is beating it. */
function whomToShame(table: Table, me: Player): string | undefined {
  const temperament = temperamentAt(me);
  if (temperament === "opportunist") {
    const ahead = table.players.filter((other) => standing(other) > standing(me));
    return ahead.toSorted((one, other) => standing(other) - standing(one))[0]?.id;
  }
  const wrongs = table.grievances.filter(
    (claim) => isSerious(claim) && claim.culpritId !== me.id && (temperament === "fair" || claim.victimId === me.id),
  );
  return wrongs.toSorted((one, other) => harmOf(other) - harmOf(one))[0]?.culpritId;
}

function verdictOn(table: Table, claim: Grievance, judge: Player): Verdict {
  const [victim, culprit] = [playerOf(table.players, claim.victimId), playerOf(table.players, claim.culpritId)];
  const guilty = (isHarsh: boolean): Verdict => (isHarsh && !isLastHalf(table) ? "suspend" : "confirm");
  switch (temperamentAt(judge)) {
    case "fair":
      return isSerious(claim) ? guilty(claim.snatches > 0 && culprit.snatches >= SUSPENDED_AT_SNATCHES) : "acquit";
    case "titForTat":
      if (culprit.wronged.includes(judge.id)) return guilty(true);
      return isSerious(claim) && !victim.wronged.includes(judge.id) ? "confirm" : "acquit";
    case "opportunist":
      return standing(culprit) >= standing(victim) ? guilty(standing(culprit) > standing(judge)) : "acquit";
  }
}

function hear(table: Table, me: Player): Turn | undefined {
  const claim = table.grievances.find((one) => one.status === "accused" && judgeOf(table.players, one) === me);
  if (!claim) return undefined;
  const { victimId, culpritId } = claim;
  return { type: "rule", clubId: me.id, victimId, culpritId, verdict: verdictOn(table, claim, me) };
}

function haveSay(table: Table, me: Player): Turn | undefined {
  if (me.isDone) return undefined;
  const pass = { type: "done", clubId: me.id, isDone: true } as const;
  if (institutionOf(table.round).name === "shame") {
    const targetId = whomToShame(table, me);
    return targetId ? { type: "shame", clubId: me.id, targetId } : pass;
  }
  // An opportunist would go to law over nothing, for the fine.
  const isWorthIt = (claim: Grievance): boolean => isSerious(claim) || temperamentAt(me) === "opportunist";
  const claim = table.grievances.find((one) => one.victimId === me.id && one.status === "open" && isWorthIt(one));
  return claim ? { type: "accuse", clubId: me.id, culpritId: claim.culpritId } : pass;
}

/** What a computer trader may do in a judging phase, most pressing first. */
export const JUDGING_STEPS = [haveSay, hear] as const;
