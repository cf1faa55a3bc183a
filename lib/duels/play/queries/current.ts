import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";
import type { Duel } from "@/lib/platform/generated/client";
import { LIVE } from "../../rules/play/balance";
import { toDuel } from "../duel";
import { shieldOf } from "../shield";
import { billOf } from "./bill";

export const currentDuels = defineQuery({
  name: "duel.current",
  summary: "Your duels that are being played, the oldest first, and when your shield ends",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, now } = reader;
    const [shield, rows] = await Promise.all([
      shieldOf(reader, clubId),
      db.$queryRaw<(Duel & { seats: string[] })[]>`
        SELECT *, ARRAY(SELECT side::text FROM "DuelSeat" WHERE "duelId" = duel.id) AS seats FROM "Duel" duel
        WHERE ("attackerId" = ${clubId} OR "defenderId" = ${clubId})
          AND "startedAt" >= ${new Date(now - LIVE.longest)} AND "settledAt" IS NULL
        ORDER BY "startedAt"`,
    ]);
    return {
      duels: rows.map(({ seats, ...row }) => {
        const side = row.defenderId === clubId ? "home" : "away";
        const hasCome = seats.includes(side);
        return { ...billOf(reader, toDuel(row), side), isLive: seats.length > 0, hasCome };
      }),
      shieldUntil: shownTime(reader, shield?.endsAt),
    };
  },
});
