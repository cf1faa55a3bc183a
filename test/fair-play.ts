import { recordBenefit } from "@/lib/fair-play";
import type { CommandInput } from "@/lib/game/types";
import { transact } from "@/lib/platform";
import { SECOND } from "@/lib/platform/rules/time";
import { bareClubs } from "./alliance";
import { callApi } from "./http";
import type { Person, World } from "./world";

interface Browser {
  device?: string;
  print?: string;
  address?: string;
}

/** One request, as it comes from the public port. */
export async function visit(
  world: World,
  who: Pick<Person, "cookie">,
  { device, print, address = "203.0.113.7" }: Browser,
) {
  const cookie = [await who.cookie(), device && `banda-device=${device}`, print && `banda-print=${print}`];
  return callApi(world, null, "/api/me", undefined, {
    cookie: cookie.filter(Boolean).join("; "),
    "x-forwarded-for": address,
  });
}

export async function score(world: World) {
  world.pass(10 * SECOND);
  await world.runJobs();
}

export async function moderators(world: World, count = 1) {
  const people = await bareClubs(world, count);
  await world.db.account.updateMany({
    where: { id: { in: people.map(({ accountId }) => accountId) } },
    data: { role: "moderator" },
  });
  return people;
}

export const flagsOf = async (moderator: Person) => (await moderator.ask("moderation.flags")).flags;

/** Has the people share a browser, and gives the id of the case that it opens. */
export async function flag(world: World, ...people: Person[]) {
  for (const person of people) await visit(world, person, { device: people[0].accountId, address: "198.51.100.1" });
  await score(world);
  const where = { kind: "flag", closedAt: null, accountIds: { has: people[0].accountId } } as const;
  return (await world.db.moderationCase.findFirstOrThrow({ where })).id;
}

type Order = CommandInput<"moderation.rule">;

/** Gives an outcome, and the id of its first ruling. */
export async function rule(
  moderator: Person,
  caseId: number,
  outcome: Order["outcome"],
  people: Person[] = [],
  terms: Partial<Order> = {},
) {
  const accountIds = people.map(({ accountId }) => accountId);
  const { rulingIds } = await moderator.do("moderation.rule", {
    caseId,
    outcome,
    accountIds,
    reason: "One club each",
    ...terms,
  });
  return rulingIds[0];
}

export const undo = (moderator: Person, rulingId: string) =>
  moderator.do("moderation.undo", { rulingId, reason: "A mistake" });

export function give(world: World, from: Person, to: Person, amount: number, kind: "trade" | "raid" = "trade") {
  return transact(world.runtime, [], (context) =>
    recordBenefit(context, { fromClubId: from.clubId, toClubId: to.clubId, kind, amount }),
  );
}

export async function shareAHome(one: Person, other: Person) {
  const { club } = await other.ask("account.me");
  await one.do("household.invite", { clubName: club.name });
  await other.do("household.confirm", { clubId: one.clubId });
}
