import { loadBadge } from "@/lib/clubs";
import { anyClub, defineQuery, nothing, shownTime, type Reader } from "@/lib/platform";
import { loadExperience, loadSquad } from "@/lib/squad";
import { groundsNow, type Ground } from "../ground";
import { groundsOf } from "../public-ground";
import { populationOf } from "../rules/estate";
import { GRID_SIZE } from "../rules/grid";
import { TILE_KINDS } from "../rules/tiles";

function exported(reader: Reader, ground: Ground): object {
  const rows = Array.from({ length: GRID_SIZE }, (_, y) => ground.tiles.slice(y * GRID_SIZE, (y + 1) * GRID_SIZE));
  return {
    good: ground.good,
    population: populationOf(ground),
    stock: ground.stock,
    tiles: { kinds: TILE_KINDS, rows },
    buildings: ground.buildings.map(({ kind, x, y, level, takings, work }) => ({
      kind,
      x,
      y,
      level,
      takings,
      workEndsAt: work && new Date(shownTime(reader, work.endsAt)).toISOString(),
    })),
  };
}

export const exportClub = defineQuery({
  name: "ground.export",
  summary: "The club, its grounds and its squad as one versioned document",
  access: anyClub,
  input: nothing,
  async run(reader, { clubId }) {
    const { db, now } = reader;
    const named = await groundsOf(db, clubId);
    const grounds = await groundsNow(
      reader,
      named.map(({ id }) => id),
    );
    const [home, ...satellites] = named.flatMap(({ id, name }) =>
      grounds.filter((ground) => ground.id === id).map((ground) => ({ name, document: exported(reader, ground) })),
    );
    const [squad, experience] = [await loadSquad(db, clubId), await loadExperience(db, clubId)];
    return {
      format: "banda-club",
      version: 1,
      exportedAt: new Date(now).toISOString(),
      club: await loadBadge(db, clubId),
      ground: home?.document,
      satellites: satellites.map(({ name, document }) => ({ name, ...document })),
      squad: squad.map((player) => ({ ...player, experience: experience.get(player.id) ?? 0 })),
    };
  },
});
