import { anyMember } from "@/lib/alliances";
import { toBadge, type ClubBadge } from "@/lib/clubs";
import { defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import { DAY, realInstant } from "@/lib/platform/rules/time";
import { toWorld } from "@/lib/platform/rules/timeline";
import { BADGE } from "../../market/views";
import { COMPLAINT_LIFE } from "../../rules/law/balance";
import { lawAt, LAWS, timeUnder } from "../../rules/law/laws";
import type { Outcome } from "../../rules/market/deal";
import { judgeOf } from "../cases";
import { enactmentsOf } from "../laws";

interface Disgrace {
  readonly club: ClubBadge;
  /** How many different members' shame stands against it. */
  readonly shames: number;
  readonly barredUntil: number | null;
}

async function disgraced(reader: Reader, allianceId: string): Promise<Disgrace[]> {
  const { db, worldNow } = reader;
  const shames = await db.tradeShame.groupBy({
    by: ["culpritId", "victimId"],
    where: { allianceId, spent: false, worldAt: { gt: worldNow - COMPLAINT_LIFE } },
  });
  const barred = await db.allianceMember.findMany({
    where: { allianceId, club: { handshakeBar: { until: { gt: worldNow } } } },
    select: { clubId: true },
  });
  const clubs = await db.club.findMany({
    where: { id: { in: [...shames.map(({ culpritId }) => culpritId), ...barred.map(({ clubId }) => clubId)] } },
    select: { ...BADGE.select, handshakeBar: true },
    orderBy: { nameKey: "asc" },
  });
  return clubs.map(({ handshakeBar: bar, ...club }) => ({
    club: toBadge(club),
    shames: shames.filter(({ culpritId }) => culpritId === club.id).length,
    barredUntil: bar && bar.until > worldNow ? shownTime(reader, bar.until) : null,
  }));
}

export const tradeLaw = defineQuery({
  name: "alliance.law",
  summary:
    "The alliance's trade law, any change under notice, its judge, who is in disgrace, and the record of each law tried",
  access: anyMember,
  input: nothing,
  async run(reader, { allianceId }) {
    const { db, worldNow, runtime } = reader;
    const enactments = await enactmentsOf(db, allianceId);
    const { foundedAt, tradeTallies } = await db.alliance.findUniqueOrThrow({
      where: { id: allianceId },
      select: { foundedAt: true, tradeTallies: true },
    });
    const held = timeUnder(enactments, toWorld(runtime.timeline, realInstant(foundedAt)), worldNow);
    const [law, coming] = [lawAt(enactments, worldNow), enactments.find(({ from }) => from > worldNow)];
    const record = LAWS.filter((tried) => tried === law || held[tried] > 0).map((tried) => {
      const tallies = tradeTallies.filter((tally) => tally.law === tried);
      const count = (outcome: Outcome): number => tallies.find((tally) => tally.outcome === outcome)?.count ?? 0;
      return {
        law: tried,
        days: held[tried] / DAY,
        counts: { honoured: count("honoured"), short: count("short"), snatched: count("snatched") },
        value: sumBy(tallies, ({ outcome, value }) => (outcome === "snatched" ? 0 : value)),
      };
    });
    return {
      law,
      coming: coming ? { law: coming.law, at: shownTime(reader, coming.from) } : null,
      judgeId: await judgeOf(db, allianceId),
      disgraced: await disgraced(reader, allianceId),
      record,
    };
  },
});
