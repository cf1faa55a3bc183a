import { anyClub, defineQuery, nothing } from "@/lib/platform";
import { loadExperience, loadSquad } from "@/lib/squad";
import { populationOf } from "../rules/estate";
import { GRID_SIZE } from "../rules/grid";
import { TILE_KINDS } from "../rules/tiles";
import { ownGroundView, type OwnGround } from "./mine";

function exported(ground: OwnGround): object {
  const rows = Array.from({ length: GRID_SIZE }, (_, y) => ground.tiles.slice(y * GRID_SIZE, (y + 1) * GRID_SIZE));
  return {
    good: ground.good,
    population: populationOf(ground),
    stock: ground.stock,
    tiles: { kinds: TILE_KINDS, rows },
    buildings: ground.buildings.map(({ kind, x, y, level, takings, work }) => ({
      ...{ kind, x, y, level, takings },
      workEndsAt: work && new Date(work.endsAt).toISOString(),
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
    const home = await ownGroundView(reader, clubId);
    const satellites = await Promise.all(home.grounds.slice(1).map(({ id }) => ownGroundView(reader, clubId, id)));
    const [squad, experience] = [await loadSquad(db, clubId), await loadExperience(db, clubId)];
    return {
      format: "banda-club",
      version: 1,
      exportedAt: new Date(now).toISOString(),
      club: home.club,
      ground: exported(home),
      satellites: satellites.map((satellite) => ({ name: satellite.name, ...exported(satellite) })),
      squad: squad.map((player) => ({ ...player, experience: experience.get(player.id) ?? 0 })),
    };
  },
});
