import { allianceIdOf, FLAG_FIELDS, toFlag } from "@/lib/alliances";
import { anyClub, defineQuery, nothing, shownTime } from "@/lib/platform";
import { ARENA_HOLD_TO_WIN, ARENA_LISTED } from "../../rules/map/balance";
import { CENTRE } from "../../rules/map/cells";
import { together } from "../../rules/supporters/troops";
import { loadGarrisons } from "../../supporters/garrisons";
import { siteRefusals } from "../entry";
import { ARENA_ID, loadSite } from "../sites";
import { presentEra, timesHeld } from "../arena/era";

export const arenaState = defineQuery({
  name: "arena.state",
  summary: "The era, who holds Yggdrasil Arena and for how long each alliance has, and the hall of fame",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, worldNow } = reader;

    const { number, opensAt, isOpen, holding } = await presentEra(reader);
    const ownAllianceId = await allianceIdOf(db, clubId);
    const times = (await timesHeld(reader)).filter(
      ({ allianceId }, rank) => rank < ARENA_LISTED || allianceId === holding?.allianceId,
    );
    const alliances = await db.alliance.findMany({
      where: { id: { in: times.map(({ allianceId }) => allianceId) } },
      select: FLAG_FIELDS,
    });
    const won = await db.era.findMany({
      where: { endsAt: { not: null } },
      orderBy: { number: "desc" },
      include: { winner: { select: FLAG_FIELDS } },
    });
    const garrisons = await loadGarrisons(db, { siteId: ARENA_ID });
    const mayCount = holding === null || holding.allianceId === ownAllianceId;
    const approach = { clubId, from: CENTRE, to: await loadSite(db, ARENA_ID) };
    const may = async (mission: "attack" | "reinforce"): Promise<boolean> =>
      (await siteRefusals(reader, { ...approach, mission }, [clubId]))(approach) === null;
    return {
      era: { number, opensAt: shownTime(reader, opensAt), isOpen },
      asOf: reader.now,
      ownAllianceId,
      /** The locals are there for all to see. An alliance's garrison is known to its own members alone. */
      garrison: mayCount && garrisons.length > 0 ? together(garrisons.map(({ troops }) => troops)) : null,
      may: { attack: await may("attack"), reinforce: await may("reinforce") },
      standings: times.flatMap(({ allianceId, held }) =>
        alliances
          .filter(({ id }) => id === allianceId)
          .map((alliance) => ({
            alliance: toFlag(alliance),
            /** World time. */
            held: Math.min(held, ARENA_HOLD_TO_WIN),
            winsAt: allianceId === holding?.allianceId ? shownTime(reader, worldNow + ARENA_HOLD_TO_WIN - held) : null,
          })),
      ),
      hallOfFame: won.map((era) => ({
        number: era.number,
        wonAt: shownTime(reader, era.endsAt ?? era.startsAt),
        name: era.winnerName ?? "",
        tag: era.winnerTag ?? "",
        alliance: era.winner && toFlag(era.winner),
        champions: era.champions,
      })),
    };
  },
});
