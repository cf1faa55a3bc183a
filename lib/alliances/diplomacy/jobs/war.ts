import { schedule } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { QUIET_WAR } from "../../rules/balance";
import { announce, between } from "../talks";
import { loadTies } from "../ties";
import { jobOnTie, type TieJob } from "./on-tie";

export const beginWar = jobOnTie("alliance.beginWar", (context, talks) =>
  announce(context, talks, { what: "warBegan" }),
);

/** An attack only moves the war's end, and this follows it there. */
export const endQuietWar: TieJob = jobOnTie(
  "alliance.endQuietWar",
  async (context, talks, { id, firstId, secondId }) => {
    const { db, worldNow } = context;
    await db.allianceTie.deleteMany({ where: { id, endsAt: { lte: worldNow } } });
    const [prolonged] = await loadTies(db, { id });
    if (prolonged?.endsAt) return schedule(context, endQuietWar, prolonged.endsAt, { firstId, secondId, tieId: id });
    await db.allianceProposal.deleteMany({ where: { ...between(firstId, secondId), kind: "peace" } });
    await announce(context, talks, { what: "warPeteredOut", params: { days: QUIET_WAR / DAY } });
  },
);
