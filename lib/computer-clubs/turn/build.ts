import { deposit } from "@/lib/ground";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { capacityOf, freeBuilders, levelOf } from "@/lib/ground/rules/estate";
import { freeSpotNear, GATE } from "@/lib/ground/rules/grid";
import { stockFrom, sumOf, whatFits } from "@/lib/ground/rules/stock";
import { costOf } from "@/lib/ground/rules/works";
import type { Stock } from "@/lib/platform/rules/resources";
import type { Seen } from "../agent";
import { RIVAL } from "../rules/balance";
import { buildingsWanted, clubhouseWanted, shoppingFor } from "../rules/builder";
import type { Mind } from "./mind";
import { shopFor } from "./shop";

export const hourlyOf = ({ buildings }: Seen<"ground.mine">): Stock => sumOf(buildings.map(({ hourly }) => hourly));

async function start(mind: Mind, groundId: string, ground: Seen<"ground.mine">, kind: BuildingKind): Promise<unknown> {
  const level = levelOf(ground, kind) + 1;
  if (!(await shopFor(mind, ground, costOf(kind, level)))) return undefined;
  if (level > 1) return mind.try("ground.upgrade", { groundId, kind });
  const spot = freeSpotNear(ground.buildings, kind, GATE[0]);
  return spot && mind.try("ground.build", { groundId, kind, ...spot });
}

/** The rival has no careers, tables or packs to earn from, so a patron makes up for them when it matters. */
export async function callOnPatron(mind: Mind): Promise<void> {
  if (!mind.rivalry?.isBehind && !mind.rivalry?.isArming) return;
  const ground = await mind.see("ground.mine", {});
  const gift = stockFrom((resource) => Math.floor(hourlyOf(ground)[resource] * RIVAL.patronHours));
  const amounts = whatFits(gift, ground.stock, capacityOf(ground));
  await deposit(mind.context, mind.clubId, { from: "source:patron", amounts, reason: "patron" });
}

/** Puts every free builder on what is furthest behind, and saves up for that rather than buy something else. */
export async function build(mind: Mind, groundId = mind.clubId): Promise<void> {
  const { rivalry, character, context } = mind;
  const top = rivalry?.isBehind ? Infinity : clubhouseWanted(character.ambition, context.worldNow);
  for (;;) {
    const ground = await mind.see("ground.mine", { groundId });
    const kind = buildingsWanted(ground, top).find((wanted) => {
      const list = shoppingFor(costOf(wanted, levelOf(ground, wanted) + 1), ground.stock, ground.good);
      // The stalls deliver only to a home ground.
      return groundId === mind.clubId ? list : list?.length === 0;
    });
    if (!kind || freeBuilders(ground) === 0 || !(await start(mind, groundId, ground, kind))) return;
  }
}
