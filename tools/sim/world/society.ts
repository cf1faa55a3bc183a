import type { Agent } from "@/lib/computer-clubs";
import { seededRandom, type Random } from "@/lib/platform/rules/random";

/** The chance of each on one visit. These are guesses at people, not findings about them. */
const URGE = { join: 0.06, foundInstead: 0.15, diplomacy: 0.03, warInstead: 0.3, accept: 0.6 } as const;
const LONERS = 0.2;

async function findCompany(bot: Agent, random: Random): Promise<void> {
  if (seededRandom("loner", bot.clubId).chance(LONERS) || !random.chance(URGE.join)) return;
  const { alliances } = await bot.see("alliance.directory", { recruiting: true });
  if (alliances.some(({ jarl }) => !jarl.isComputer) && !random.chance(URGE.foundInstead)) {
    await bot.try("alliance.apply", { allianceId: random.pick(alliances).id });
  } else {
    const number = (await bot.context.db.alliance.count()) + 1;
    await bot.try("alliance.found", { name: `Colla ${number}`, tag: `C${number % 1000}` });
  }
}

async function lead(bot: Agent, ownId: string, random: Random): Promise<void> {
  const { db } = bot.context;
  const applicants = await db.allianceApplication.findMany({ where: { allianceId: ownId }, orderBy: { at: "asc" } });
  for (const { clubId } of applicants) await bot.try("alliance.acceptApplication", { clubId });
  const proposals = await db.allianceProposal.findMany({ where: { toId: ownId }, orderBy: { lapsesAt: "asc" } });
  for (const { fromId: allianceId, kind } of proposals) {
    if (random.chance(URGE.accept)) await bot.try("alliance.acceptProposal", { allianceId, kind });
    else await bot.try("alliance.rejectProposal", { allianceId });
  }
  if (!random.chance(URGE.diplomacy)) return;
  const { id: allianceId } = random.pick((await bot.see("alliance.directory", {})).alliances);
  if (random.chance(URGE.warInstead)) await bot.try("alliance.declareWar", { allianceId });
  else await bot.try("alliance.propose", { allianceId, kind: random.pick(["pact", "pact", "ally"]) });
}

/** What people do and computer clubs don't: seek out an alliance, found one, and open talks. */
export async function socialise(bot: Agent): Promise<void> {
  const { db, worldNow } = bot.context;
  const random = seededRandom("society", bot.clubId, worldNow);
  const member = await db.allianceMember.findUnique({ where: { clubId: bot.clubId } });
  if (!member) await findCompany(bot, random);
  else if (member.role === "jarl") await lead(bot, member.allianceId, random);
}
