import { z } from "zod";
import { clubSubject, requireVoice } from "@/lib/clubs";
import { anyClub, defineCommand, forbid, lineInput, nameKey, proseInput, refuse } from "@/lib/platform";
import { tagInput } from "../inputs";
import { watchJarl } from "../jobs/check-jarl";
import { enrol, requireFreeTo } from "../joining";
import { writeLog } from "../log";
import { ALLIANCE_DESCRIPTION, ALLIANCE_NAME } from "../rules/balance";

export const foundAlliance = defineCommand({
  name: "alliance.found",
  summary: "Founds an alliance, with the caller as its Jarl",
  access: anyClub,
  input: z.object({
    name: lineInput(ALLIANCE_NAME),
    tag: tagInput,
    description: proseInput(ALLIANCE_DESCRIPTION).default(""),
    founder: z.string().optional().describe("If given, it must be the caller's account id"),
  }),
  output: z.object({ id: z.string(), name: z.string(), tag: z.string() }),
  subjects: ({ clubId }) => [clubSubject(clubId)],
  async run(context, { clubId, accountId }, { name, tag, description, founder }) {
    await requireVoice(context, clubId, description);
    const { db, now } = context;
    if (founder !== undefined && founder !== accountId) throw forbid("alliance.otherFounder", { field: "founder" });
    await requireFreeTo(context, "found", clubId);
    const keys = { nameKey: nameKey(name), tagKey: nameKey(tag) };
    if (await db.alliance.count({ where: { nameKey: keys.nameKey } })) {
      throw refuse("alliance.nameTaken", { field: "name", name });
    }
    if (await db.alliance.count({ where: { tagKey: keys.tagKey } })) {
      throw refuse("alliance.tagTaken", { field: "tag", tag });
    }
    const { id } = await db.alliance.create({ data: { name, tag, description, ...keys, foundedAt: new Date(now) } });
    await enrol(context, id, clubId, "jarl");
    await watchJarl(context, id, { seenAt: now });
    await writeLog(context, id, { kind: "settings.founded", by: clubId });
    return { id, name, tag };
  },
});
