import { agentFor, troopsToSpare } from "@/lib/computer-clubs";
import { awayParty, NO_LIMITS } from "@/lib/computer-clubs/rules/crowd";
import { HOUSES } from "@/lib/computer-clubs/rules/houses";
import { transact } from "@/lib/platform";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import { UsageError } from "../program";
import { playUntil, SCENARIOS } from "./scenarios";
import type { Person, Stage, WorldScenario } from "./stage";

const AGE = 39 * DAY + 4 * HOUR;
/** The people are in their third week. Until they come, little happens, which is what makes the world cheap. */
const PEOPLE_COME = 24 * DAY;
const TURN_HOURS = { alone: 96, withPeople: 36 } as const;
/** The numbers of the simulation's bots that play in these styles. */
const BOT = { builder: 1, raider: 2, trader: 3, twiceAWeek: 6 } as const;
const PLAN_NOTICE = 8 * HOUR;

/** Sends the first of the enemies who can go against the first of the targets that they may visit. */
function provoke({ runtime }: Stage, enemyIds: readonly string[], targets: readonly Person[]): Promise<boolean> {
  return transact(runtime, [], async (context) => {
    for (const { clubId: toSiteId } of targets) {
      for (const enemy of enemyIds.map((id) => agentFor(context, id))) {
        const troops = awayParty(await troopsToSpare(enemy), NO_LIMITS);
        if (troops && (await enemy.try("march.send", { toSiteId, mission: "attack", troops }))) return true;
      }
    }
    return false;
  });
}

export const war: WorldScenario = {
  summary: "A world on day 40: four people at war with the rival, an attack on its way, and a plan to answer it.",
  age: AGE,
  computerClubs: 24,
  division: "quarta",
  async play(stage) {
    const { runtime, join, passTo, random } = stage;
    await passTo(PEOPLE_COME, TURN_HOURS.alone);
    const jarl = await join("Marta", "the Jarl, who raids", BOT.raider);
    const thane = await join("Jordi", "a Thane, who trades", BOT.trader);
    const daily = await join("Laia", "a Karl, who builds and is half-way through her first season", BOT.builder);
    const seldom = await join("Pau", "a Karl, who comes twice a week", BOT.twiceAWeek);
    const { id: allianceId } = await jarl.do("alliance.found", { name: "Colla del Montseny", tag: "MONT" });
    for (const member of [thane, daily, seldom]) {
      await member.do("alliance.apply", { allianceId });
      await jarl.do("alliance.acceptApplication", { clubId: member.clubId });
    }
    await jarl.do("alliance.setRole", { clubId: thane.clubId, role: "thane" });
    await passTo(AGE, TURN_HOURS.withPeople);
    await playUntil(daily, SCENARIOS["mid-season"], random);
    // Bots read nothing, and people in their third week would have.
    for (const person of [jarl, thane, daily]) {
      await person.do("inbox.markRead");
      await person.do("goals.show", { isShown: false });
    }

    const rivals = await runtime.db.allianceMember.findMany({
      where: { alliance: { tag: HOUSES.rival.tag } },
      orderBy: { clubId: "asc" },
    });
    const enemyIds = rivals.map(({ clubId }) => clubId);
    const [siteId = ""] = enemyIds;
    const { bonus: warBonus } = await jarl.ask("alliance.footing", { clubId: siteId });
    if (warBonus === 0 || !(await provoke(stage, enemyIds, [daily, thane, seldom])))
      throw new UsageError("It didn't come about. Try another seed.");
    await jarl.do("plan.draw", {
      siteId,
      arrivesAt: runtime.clock.now() + PLAN_NOTICE,
      teamClubId: jarl.clubId,
      participantIds: [jarl, thane, daily].map(({ clubId }) => clubId),
      note: "They never empty the till on a Sunday. Drums at the front.",
    });
    await jarl.do("alliance.sendCircular", { text: "The wolves are out. Confirm the plan before you go to bed." });
    await daily.do("alliance.say", { text: "I can hear drums on the road. Can anyone spare some Old Guard?" });
  },
};
