import type { Bot } from "./bot";
import { circleOf } from "./styles";

/** The chance of each on one day. These are guesses at people, not findings about them. */
const URGE = { join: 0.3, diplomacy: 0.1, warInstead: 0.3, accept: 0.6 } as const;

/** A circle's raider founds its alliance, and the others join it, so that each style has a member in each. */
async function findCompany(bot: Bot): Promise<void> {
  if (!bot.random.chance(URGE.join)) return;
  const number = circleOf(bot.number) + 1;
  const title = { name: `Colla ${number}`, tag: `C${number}` };
  if (bot.style === "raider") return void (await bot.try("alliance.found", title));
  const alliance = await bot.context.db.alliance.findFirst({ where: { tag: title.tag } });
  if (alliance) await bot.try("alliance.apply", { allianceId: alliance.id });
}

async function lead(bot: Bot, ownId: string): Promise<void> {
  const [{ db }, { random }] = [bot.context, bot];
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
export async function socialise(bot: Bot): Promise<void> {
  if (!bot.allianceId) await findCompany(bot);
  else if (bot.isJarl) await lead(bot, bot.allianceId);
}
