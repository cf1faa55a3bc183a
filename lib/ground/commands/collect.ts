import { z } from "zod";
import { anyClub, balanceOf, defineCommand, refuse, transfer } from "@/lib/platform";
import { buildingOf } from "../ground";
import { chosenGround, groundInput, kindInput } from "../inputs";
import { settleOwn } from "../owned";
import { capacityOf } from "../rules/estate";
import { collection } from "../rules/production";
import { isEmpty, plus } from "../rules/stock";
import { stockSchema } from "../rules/stock-schema";
import { refreshGround, storeOf, tillOf } from "../store";
import { escrowOf } from "../warehouse";

export const collect = defineCommand({
  name: "ground.collect",
  summary: "Moves one building's takings into the store, or with no `kind` all of them. What doesn't fit waits",
  access: anyClub,
  input: groundInput.extend({ kind: kindInput.optional() }),
  output: z.object({ collected: stockSchema, storeFull: z.boolean() }),
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, kind }) {
    const ground = await settleOwn(context, clubId, groundId);
    const held = plus(ground.stock, await balanceOf(context.db, escrowOf(ground.id)));
    const tills = kind ? [buildingOf(ground, kind)] : ground.buildings;
    const { hauls, total } = collection(tills, held, capacityOf(ground));
    const storeFull = hauls.some(({ left }) => !isEmpty(left));
    if (isEmpty(total)) throw refuse(storeFull ? "ground.storeFull" : "ground.nothingToCollect");
    const moves = hauls.map(({ building, taken }) => ({
      from: tillOf(ground.id, building.kind),
      to: storeOf(ground.id),
      amounts: taken,
      reason: building.kind,
    }));
    await transfer(context, ...moves);
    refreshGround(context, clubId);
    return { collected: total, storeFull };
  },
});
