import { z } from "zod";
import { anyClub, defineCommand, nothing, refuse } from "@/lib/platform";
import { loadOwnDuel } from "../duel";
import { mayCoach } from "../live";
import { duelInput, seatOf, storeSeat, theDuel, visit } from "../seating";

const NEW_SEAT = { tookControl: false, wantsResult: false, readyAfter: -1, orders: 0 };

export const join = defineCommand({
  name: "duel.join",
  summary:
    "Takes control of your side, or watches the Ghost Board run it. Either makes the duel live. " +
    "A defender can first take control only during the alert",
  access: anyClub,
  input: duelInput.extend({ as: z.enum(["coach", "watcher"]) }),
  output: nothing,
  subjects: theDuel,
  async run(context, { clubId }, { duelId, as }) {
    const found = await visit(context.db, clubId, duelId);
    const { duel, side, seat = { ...NEW_SEAT, side } } = found;
    const coaching = as === "coach";
    if (coaching && !mayCoach(duel, side, found.seat, context.now)) throw refuse("duel.tooLate");
    await storeSeat(context, found, { ...seat, coaching, tookControl: seat.tookControl || coaching });
    return {};
  },
});

export const attend = defineCommand({
  name: "duel.attend",
  summary: "Says that you are still at a live duel. After 20 seconds without it, your Ghost Board takes over",
  access: anyClub,
  input: duelInput,
  output: z.object({ step: z.int(), isOver: z.boolean() }),
  hot: true,
  subjects: theDuel,
  async run({ db, now }, { clubId }, { duelId }) {
    const { duel, side } = await loadOwnDuel(db, clubId, duelId);
    await db.duelSeat.updateMany({ where: { duelId, side }, data: { seenAt: new Date(now) } });
    const { step } = await db.duelMatch.findUniqueOrThrow({ where: { duelId }, select: { step: true } });
    return { step, isOver: duel.result !== null };
  },
});

export const carryOn = defineCommand({
  name: "duel.carryOn",
  summary: "Gives up the rest of the pause after this passage. Play goes on once nobody is waited for",
  access: anyClub,
  input: duelInput.extend({ passage: z.int32().min(0) }),
  output: nothing,
  subjects: theDuel,
  async run(context, { clubId }, { duelId, passage }) {
    const found = await visit(context.db, clubId, duelId);
    const seat = seatOf(found);
    // A press that arrives after play has gone on must not cost him the next pause.
    if (passage === found.match.record?.showing?.number)
      await storeSeat(context, found, { ...seat, readyAfter: passage });
    return {};
  },
});

export const askForResult = defineCommand({
  name: "duel.askForResult",
  summary:
    "Offers to skip to the result, or takes the offer back. Once all who are there agree, the Ghost Boards play the rest at once",
  access: anyClub,
  input: duelInput.extend({ wanted: z.boolean() }),
  output: nothing,
  subjects: theDuel,
  async run(context, { clubId }, { duelId, wanted }) {
    const found = await visit(context.db, clubId, duelId);
    await storeSeat(context, found, { ...seatOf(found), wantsResult: wanted });
    return {};
  },
});
