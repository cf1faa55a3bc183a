import { z } from "zod";
import { anyClub, defineCommand, idInput, missing, nothing, refuse } from "@/lib/platform";
import { lockSubjects } from "@/lib/platform/locks";
import { SECOND } from "@/lib/platform/rules/time";
import { RECALL_WITHIN } from "../../rules/marches/balance";
import { heldLorries } from "../held-lorries";
import { findMarch, placeIdsOf, subjectsOf } from "../march";
import { canBeRecalled, turnBack } from "../turn-back";

export const recall = defineCommand({
  name: "march.recall",
  summary: "Turns a march round, within 90 seconds of its departure",
  access: anyClub,
  input: z.object({ marchId: idInput }),
  output: nothing,
  // Every arrival waits for its club's lock, so a recall and an arrival can't both happen.
  subjects: ({ clubId }) => subjectsOf([clubId]),
  async run(context, { clubId }, { marchId }) {
    const seen = await findMarch(context.db, marchId);
    if (seen) await lockSubjects(context.db, subjectsOf(placeIdsOf(seen)));
    const march = await findMarch(context.db, marchId);
    if (march?.clubId !== clubId) throw missing("march.unknown");
    if (march.leg !== "out") throw refuse("march.notOnTheWay");
    if (!canBeRecalled(context, march)) {
      throw refuse("march.tooLate", { within: RECALL_WITHIN / SECOND });
    }
    if ((await heldLorries(context, [march])).length > 0) throw refuse("march.lorryHeld");
    await turnBack(context, march);
    return {};
  },
});
