import { storeOf } from "@/lib/ground";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { capacityOf, freeBuilders, levelOf } from "@/lib/ground/rules/estate";
import { freeSpotNear, GATE } from "@/lib/ground/rules/grid";
import { NO_STOCK, plus, stockFrom, whatFits } from "@/lib/ground/rules/stock";
import { costOf } from "@/lib/ground/rules/works";
import { transfer } from "@/lib/platform";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Seen } from "../agent";
import { RIVAL } from "../rules/balance";
import { buildingsWanted, clubhouseWanted, shoppingFor } from "../rules/builder";
import type { Mind } from "./mind";
import { shopFor } from "./shop";

export const hourlyOf = ({ buildings }: Seen<"ground.mine">): Stock =>
  buildings.reduce((sum, { hourly }) => plus(sum, hourly), NO_STOCK);

async function start(mind: Mind, ground: Seen<"ground.mine">, kind: BuildingKind): Promise<unknown> {
  const level = levelOf(ground, kind) + 1;
  if (!(await shopFor(mind, ground, costOf(kind, level)))) return undefined;
  if (level > 1) return mind.try("ground.upgrade", { kind });
  const spot = freeSpotNear(ground.buildings, kind, GATE[0]);
  return spot && mind.try("ground.build", { kind, ...spot });
}

/** The rival has no careers, tables or packs to earn from, so while it is behind a patron makes up for them. */
async function callOnPatron(mind: Mind): Promise<void> {
  const ground = await mind.see("ground.mine", {});
  const hourly = hourlyOf(ground);
  const gift = stockFrom((resource) => Math.floor(hourly[resource] * RIVAL.patronHours));
  const amounts = whatFits(gift, ground.stock, capacityOf(ground));
  await transfer(mind.context, { from: "source:patron", to: storeOf(mind.clubId), amounts, reason: "patron" });
}

/** Puts every free builder on what is furthest behind, and saves up for that rather than buy something else. */
export async function build(mind: Mind): Promise<void> {
  const { rivalry, character, context, isComputer } = mind;
  if (rivalry?.isBehind) await callOnPatron(mind);
  const top = rivalry?.isBehind || !isComputer ? Infinity : clubhouseWanted(character.ambition, context.worldNow);
  for (;;) {
    const ground = await mind.see("ground.mine", {});
    const kind = buildingsWanted(ground, top).find((wanted) =>
      shoppingFor(costOf(wanted, levelOf(ground, wanted) + 1), ground.stock, ground.good),
    );
    if (!kind || freeBuilders(ground) === 0 || !(await start(mind, ground, kind))) return;
  }
}
