import { z } from "zod";
import { amountInput, defineCommand, lineInput, refuse, sessionChanged, signedIn } from "@/lib/platform";
import { clubSubject } from "../badge";
import { clubIdFor, establishClub, freeIdentity } from "../establish";
import { kitSchema } from "../rules/kit-schema";
import { CLUB_NAME, MANAGER_FACE, MANAGER_NAME, TOWN_NAME } from "../rules/limits";

export const foundClub = defineCommand({
  name: "club.found",
  summary: "Founds the account's one club",
  access: signedIn,
  input: z.object({
    managerName: lineInput(MANAGER_NAME),
    clubName: lineInput(CLUB_NAME),
    managerFace: amountInput(MANAGER_FACE).optional(),
    town: lineInput(TOWN_NAME).optional(),
    kit: kitSchema.optional(),
  }),
  output: z.object({ id: z.string() }),
  subjects: ({ accountId }) => [clubSubject(clubIdFor(accountId))],
  async run(context, { accountId }, { managerName, clubName, ...chosen }) {
    if (await context.db.club.count({ where: { accountId } })) throw refuse("club.alreadyFounded");
    const id = clubIdFor(accountId);
    const defaults = await freeIdentity(context, id);
    const { managerFace = defaults.managerFace, town = defaults.town, kit = defaults.kit } = chosen;
    context.tell([accountId], sessionChanged, {});
    await establishClub(context, { id, accountId, managerName, clubName, managerFace, town, kit });
    return { id };
  },
});
