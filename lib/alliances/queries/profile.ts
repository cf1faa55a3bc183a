import { z } from "zod";
import { populationsOf } from "@/lib/ground";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import { sum } from "@/lib/platform/rules/numbers";
import { stancesOf } from "../diplomacy/ties";
import { FLAG_FIELDS, toFlag } from "../flags";
import { loadRoster, memberIds } from "../roster";

export const profile = defineQuery({
  name: "alliance.profile",
  summary: "An alliance's public page: its members, its population, and its treaties and wars, but not its notices",
  access: anyClub,
  input: z.object({ allianceId: idInput }),
  async run(reader, _club, { allianceId }) {
    const { db } = reader;
    const roster = await loadRoster(db, allianceId);
    const populations = await populationsOf(db, memberIds(roster));
    const stances = await stancesOf(reader, allianceId);
    const others = await db.alliance.findMany({
      where: { id: { in: [...stances.keys()] } },
      orderBy: { nameKey: "asc" },
      select: FLAG_FIELDS,
    });
    return {
      ...roster,
      population: sum([...populations.values()]),
      relations: others.map((other) => ({
        alliance: toFlag(other),
        stance: stances.get(other.id) ?? ("neutral" as const),
      })),
    };
  },
});
