import { after, type RealInstant } from "@/lib/platform/rules/time";
import { ABSENCE } from "./balance";
import { bySeniority, type Member } from "./roster";

export interface Contender extends Member {
  readonly seenAt: RealInstant;
  readonly population: number;
  readonly isBanned: boolean;
}

/** From when a member counts as absent, unless they come back first. */
export function absentFrom({ seenAt }: Pick<Contender, "seenAt">): RealInstant {
  return after(seenAt, ABSENCE);
}

/** Thanes and then Hirdmen by length of service, then Karls by population. */
function lineOfSuccession<One extends Contender>(members: readonly One[]): One[] {
  const larger = (one: One, other: One): number =>
    one.role === "karl" && other.role === "karl" ? other.population - one.population : 0;
  return members
    .filter(({ role }) => role !== "jarl")
    .sort((one, other) => larger(one, other) || bySeniority(one, other));
}

/** The member who takes over from an absent Jarl, if anyone can. */
export function successor<One extends Contender>(members: readonly One[], now: RealInstant): One | undefined {
  return lineOfSuccession(members).find((member) => !member.isBanned && now < absentFrom(member));
}

/** Who takes over when the Jarl leaves. Someone must, so here absence only puts a member late, and a ban last. */
export function heir<One extends Contender>(members: readonly One[], now: RealInstant): One | undefined {
  const line = lineOfSuccession(members);
  return successor(members, now) ?? line.find(({ isBanned }) => !isBanned) ?? line[0];
}
