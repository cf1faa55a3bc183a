import { z } from "zod";
import { escrowOf, groundNow } from "@/lib/ground";
import { NO_STOCK } from "@/lib/ground/rules/stock";
import { amountInput, anyClub, balanceOf, defineCommand, idInput, refuse } from "@/lib/platform";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { depart, ownGroundSite } from "../../marches/depart";
import { loadMarches, subjectsOf } from "../../marches/march";
import { absenceRefusal } from "../../marches/objection";
import { departureOutput, shownDeparture } from "../../marches/shown";
import { LORRY_SPEED } from "../../rules/satellites/balance";
import { haulProblem, type Depot } from "../../rules/satellites/haul";
import { depotOf } from "../road";

export const haul = defineCommand({
  name: "satellite.haul",
  summary: "Sends a lorry with gold and goods from one of the caller's grounds to another",
  access: anyClub,
  input: z.object({
    fromId: idInput,
    toId: idInput,
    cargo: z.partialRecord(z.enum(RESOURCES), amountInput({ min: 0, max: 1_000_000_000 })),
  }),
  output: departureOutput,
  subjects: ({ clubId }, { fromId, toId }) => subjectsOf([clubId, fromId, toId]),
  async run(context, { clubId }, { fromId, toId, cargo: asked }) {
    const { db } = context;
    const [from, to] = [await ownGroundSite(db, clubId, fromId), await ownGroundSite(db, clubId, toId)];
    const absence = await absenceRefusal(context, clubId);
    if (absence) throw absence;
    const [cargo, lorries] = [{ ...NO_STOCK, ...asked }, await loadMarches(db, { clubId, mission: "haul" })];
    const depot = async (id: string): Promise<Depot> =>
      depotOf(await groundNow(context, id), await balanceOf(db, escrowOf(id)), lorries);
    const problem = haulProblem(await depot(fromId), await depot(toId), cargo);
    if (problem) {
      const { reason, ...params } = problem;
      throw refuse(`satellite.${reason}`, params);
    }
    const march = await depart(context, { clubId, from, to, mission: "haul", cargo, pace: LORRY_SPEED });
    return shownDeparture(context, march);
  },
});
