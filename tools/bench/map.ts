import { seededRandom } from "@/lib/platform/rules/random";
import { AREA_SIDE, REGION_SIDE } from "@/lib/world/rules/map/balance";
import type { Cell } from "@/lib/world/rules/map/cells";
import { withConnection } from "@/server/database/connection";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { crowd } from "./crowd";
import { latencies } from "./latency";
import { GAME_OPTIONS, withRunningGame } from "./running-game";

const WARM_UP = 10;
const TIMED = 100;

const squareOf = ({ x, y }: Cell, side: number): Cell => ({ x: Math.floor(x / side), y: Math.floor(y / side) });

export const map: Subcommand = {
  usage: "map [--clubs 20000] [--postgres SERVER_URL] [--json]",
  summary: "Starts a game, fills it with clubs in alliances, places them, and times each view of the map over HTTP.",
  async run(args) {
    const options = readOptions(args, { ...GAME_OPTIONS, clubs: { type: "string", default: "20000" } });
    const clubs = wholeNumber("clubs", options.clubs, 1, 100_000);
    const { views, ...world } = await withRunningGame(options, async (game) => {
      const [reader] = await game.signUp(1);
      if (!reader) throw new Error("Nobody signed up");
      await reader.do("alliance.found", { name: "Benchmark", tag: "BNCH" });
      await withConnection(game.databaseUrl, async (client) => {
        await crowd(client, clubs);
        // Only the map is timed, so the crowd, whose clubs have no squads, gets no turns, leagues or rankings.
        await client.query(`
          UPDATE "Ground" SET good = (ARRAY['turkey', 'coffee', 'corn'])[1 + abs(hashtext(id)) % 3];
          UPDATE "Job" SET "dueAt" = now() + interval '1 day' WHERE name = 'rankings.update'`);
      });
      const start = performance.now();
      await game.restart();
      const restartSeconds = Math.round((performance.now() - start) / 100) / 10;
      const homes = await withConnection(game.databaseUrl, async (client) => {
        await client.query("ANALYZE");
        return (await client.query<Cell>(`SELECT x, y FROM "Site" WHERE kind = 'home'`)).rows;
      });

      const random = seededRandom("bench", "map");
      const asks: Record<string, (home: Cell) => Promise<number>> = {
        area: async (home) => (await reader.ask("map.area", squareOf(home, AREA_SIDE))).places.length,
        region: async (home) => (await reader.ask("map.region", squareOf(home, REGION_SIDE))).dots.length,
        cell: async (home) => Number((await reader.ask("map.cell", home)).place !== null),
        near: async (home) => (await reader.ask("map.near", home)).places.length,
        search: async () => (await reader.ask("map.search", { search: `club${random.int(1, clubs)}` })).places.length,
      };
      const timed: Record<string, object> = {};
      for (const [name, ask] of Object.entries(asks)) {
        const turns = [];
        for (let turn = 0; turn < WARM_UP + TIMED; turn++) {
          const asked = performance.now();
          turns.push({ places: await ask(random.pick(homes)), ms: performance.now() - asked });
        }
        const meanPlaces = Math.round(turns.reduce((sum, { places }) => sum + places, 0) / turns.length);
        timed[name] = { meanPlaces, ...latencies(turns.slice(WARM_UP).map(({ ms }) => ms)) };
      }
      return { database: game.database, placed: homes.length, restartSeconds, views: timed };
    });
    if (options.json) console.log(JSON.stringify({ ...world, views }));
    else for (const table of [world, views]) console.table(table);
  },
};
