import { chalkUpBoard, train } from "@/lib/computer-clubs";
import { characterOf } from "@/lib/computer-clubs/rules/character";
import type { Ground } from "@/lib/ground";
import { levelOf } from "@/lib/ground/rules/estate";
import { mindArena } from "./arena";
import { look, type Bot } from "./bot";
import { build, pave } from "./build";
import { coach } from "./career";
import { recruit } from "./crowd";
import { askForHandshakes, postOffers, takeOffers, tidyStall } from "./market";
import { challenge, goAway } from "./raid";
import { seekSatellite, tendSatellites } from "./satellite";
import { socialise } from "./society";
import { KEEN } from "./styles";

const isMerchant = ({ style }: Bot): boolean => style === "trader" || style === "snatcher";

async function shop(bot: Bot, home: Ground): Promise<Ground> {
  if (isMerchant(bot)) await askForHandshakes(bot, home);
  return isMerchant(bot) || bot.style === "raider" ? takeOffers(bot, home) : home;
}

/** The keen put a satellite and their supporters before the next level at home. */
async function spend(bot: Bot, before: Ground): Promise<Ground[]> {
  if (!KEEN.includes(bot.style)) return [await build(bot, await pave(bot, before))];
  if (await seekSatellite(bot, before)) return [await look(bot)];
  const hasRecruited = (bot.isMorning || bot.style === "raider") && (await recruit(bot, before));
  const paved = await pave(bot, hasRecruited ? await look(bot) : before);
  const satellites = await tendSatellites(bot, paved);
  return [await build(bot, bot.isMorning ? await look(bot) : paved), ...satellites];
}

/** All that a bot does as it sits down. It answers with its grounds as it leaves them, the home first. */
export async function sitDown(bot: Bot): Promise<Ground[]> {
  if (bot.style === "coach") await coach(bot);
  await bot.try("ground.collect", {});
  const collected = await look(bot);
  const mind = { ...bot, character: characterOf(bot.clubId), clubhouse: levelOf(collected, "clubhouse") };
  if (bot.isMorning) await chalkUpBoard(mind);
  await train(mind);
  const [home = collected, ...others] = await spend(bot, await shop(bot, collected));
  if (isMerchant(bot)) await tidyStall(bot, home);
  if (isMerchant(bot) && bot.isMorning) await postOffers(bot);
  if (bot.style !== "coach" && bot.isMorning) await socialise(bot);
  await mindArena(bot);
  if (bot.style === "raider") for (const attack of [goAway, challenge]) await attack(bot, home);
  return [home, ...others];
}

/** A builder has come free while the bot is still there. */
export async function carryOn(bot: Bot): Promise<Ground[]> {
  const home = await build(bot, await look(bot));
  return [home, ...(await tendSatellites(bot, home))];
}
