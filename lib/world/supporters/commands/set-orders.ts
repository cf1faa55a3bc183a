import { z } from "zod";
import { groundInput } from "@/lib/ground";
import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { ownGroundSite } from "../../marches/depart";
import { thatGround } from "../inputs";
import { refreshSupporters } from "../refresh";

export const setOrders = defineCommand({
  name: "supporters.setOrders",
  summary: "Keeps a ground's own supporters indoors, where they neither defend nor are lost, or turns new guests away",
  access: anyClub,
  input: groundInput.extend({ indoors: z.boolean().optional(), refusesGuests: z.boolean().optional() }),
  output: nothing,
  subjects: thatGround,
  async run(context, { clubId }, { groundId: siteId = clubId, ...orders }) {
    await ownGroundSite(context.db, clubId, siteId);
    await context.db.camp.upsert({ where: { siteId }, create: { siteId, ...orders }, update: orders });
    refreshSupporters(context, [clubId]);
    return {};
  },
});
