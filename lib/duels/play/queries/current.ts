import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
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
    const { db, now, runtime } = reader;
    const rows = await db.duel.findMany({
      where: {
        OR: [{ attackerId: clubId }, { defenderId: clubId }],
        startedAt: { gte: new Date(now - LIVE.longest) },
        settledAt: null,
      },
      orderBy: { startedAt: "asc" },
      include: { seats: { select: { side: true } } },
    });
    const shield = await shieldOf(reader, clubId);
    return {
      duels: rows.map(({ seats, ...row }) => {
        const side = row.defenderId === clubId ? "home" : "away";
        const hasCome = seats.some((seat) => seat.side === side);
        return { ...billOf(reader, toDuel(row), side), isLive: seats.length > 0, hasCome };
      }),
      shieldUntil: shield && toReal(runtime.timeline, shield.endsAt),
    };
  },
});
