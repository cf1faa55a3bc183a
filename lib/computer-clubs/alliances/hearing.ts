import { loadRoster, type Roster } from "@/lib/alliances";
import { populationsOf } from "@/lib/ground";
import { notify } from "@/lib/inbox";
import type { Context, Reader } from "@/lib/platform";
import { sum } from "@/lib/platform/rules/numbers";
import { loadParty } from "@/lib/trading";
import { agentFor, type Agent } from "../agent";
import { grudgeUntil } from "../market/stallholders";
import type { Answer, Name } from "../rules/answers";
import { GRUDGE_LASTS } from "../rules/balance";
import type { House } from "../rules/houses";

export interface Council {
  readonly roster: Roster;
  readonly house: House;
  readonly jarl: Agent;
}

export const idsOf = ({ members }: Pick<Roster, "members">): string[] => members.map(({ clubId }) => clubId);

/** An alliance whose Jarl is a computer club. One that it merely inherited is run like the careful one. */
export async function councilOf(context: Context, allianceId: string): Promise<Council | undefined> {
  const { db } = context;
  if (!(await db.allianceMember.count({ where: { allianceId, role: "jarl", club: { accountId: null } } }))) return;
  const roster = await loadRoster(db, allianceId);
  const { house = "careful" } = (await db.computerAlliance.findUnique({ where: { allianceId } })) ?? {};
  const [first] = roster.members;
  return first && { roster, house: house as House, jarl: agentFor(context, first.clubId) };
}

/** What some computer clubs hold against a club that speaks for itself or for others. */
export async function nameOf(reader: Reader, speakerId: string, theirIds: string[], ourIds: string[]): Promise<Name> {
  const { reputation } = await loadParty(reader, speakerId);
  const grudges = await reader.db.computerClub.count({
    where: { clubId: { in: ourIds }, grudgeId: { in: theirIds }, grudgeAt: { gt: reader.worldNow - GRUDGE_LASTS } },
  });
  return {
    isCheat: reputation.name === "bad" || (await grudgeUntil(reader, speakerId)) !== null,
    hasAttacked: grudges > 0,
  };
}

export async function populationOfAll({ db }: Reader, clubIds: string[]): Promise<number> {
  return sum([...(await populationsOf(db, clubIds)).values()]);
}

export function giveReason(context: Context, to: string[], from: string, answer: Answer, href: string): Promise<void> {
  const { reason, figure = 0 } = answer;
  return notify(context, to, { kind: "computerAnswered", params: { from, reason, figure }, href });
}
