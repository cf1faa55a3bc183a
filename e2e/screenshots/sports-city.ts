import path from "node:path";
import type { Page } from "@playwright/test";
import { MAX_LEVEL } from "@/lib/ground/rules/balance";
import type { Placed } from "@/lib/ground/rules/grid";
import { weatherAt } from "@/lib/ground/rules/rain";
import { ALL_GRASS, paint, rectangle } from "@/lib/ground/rules/tiles";
import { DAY, HOUR } from "@/lib/platform/rules/time";
import type { GameServer } from "@/tools/game-server";
import { expect, PHONE, test, type Person } from "../harness";
import { folder } from "./camera";

test.use({ settings: { WORLD_SEED: "screenshots", WEEK_UNLOCK_HOURS: "0" } });

const HOURS = { dawn: 6.5, noon: 12.5, dusk: 19, night: 23, rain: 15 };
const DEVICES = { "": { viewport: { width: 1280, height: 960 } }, "-phone": { ...PHONE, deviceScaleFactor: 3 } };
const KIT = { pattern: "stripes", primary: "red", secondary: "white", shorts: "navy" };

const CITY: readonly Placed[] = [
  { kind: "stadium", x: 16, y: 16 },
  { kind: "clinic", x: 4, y: 20 },
  { kind: "clubhouse", x: 10, y: 20 },
  { kind: "gym", x: 26, y: 20 },
  { kind: "technicalOffice", x: 32, y: 20 },
  { kind: "fanzone", x: 3, y: 29 },
  { kind: "cafe", x: 8, y: 29 },
  { kind: "shop", x: 13, y: 29 },
  { kind: "ticketOffice", x: 23, y: 29 },
  { kind: "sponsorBoards", x: 28, y: 29 },
  { kind: "allotment", x: 33, y: 29 },
  { kind: "warehouse", x: 27, y: 14 },
];
const block = (x: number, y: number, toX: number, toY: number) => rectangle({ x, y }, { x: toX, y: toY });
const STREETS = [block(5, 24, 34, 25), block(17, 26, 22, 26), block(19, 26, 20, 39), block(4, 33, 35, 34)];

/** Nine weeks of building, at a stroke. */
async function finish(server: GameServer, { clubId }: Person) {
  const streets = paint(ALL_GRASS, "cobbles", [...STREETS.flat(), ...block(24, 18, 24, 23), ...block(24, 18, 29, 18)]);
  const tiles = paint(streets, "proGrass", block(8, 15, 13, 17));
  await server.sql(`UPDATE "Ground" SET tiles = $2 WHERE id = $1`, [clubId, tiles]);
  for (const { kind, x, y } of CITY)
    await server.sql(
      `INSERT INTO "Building" ("groundId", kind, x, y, level, remainder, paid) VALUES ($1, $2, $3, $4, $5, '{}', '{}')
       ON CONFLICT ("groundId", kind) DO UPDATE SET x = $3, y = $4, level = $5`,
      [clubId, kind, x, y, MAX_LEVEL],
    );
}

/** The weather follows the date, so this looks for a day that has it at that hour. */
function instantOf(view: keyof typeof HOURS) {
  let time = Date.UTC(2027, 4, 1) + HOURS[view] * HOUR;
  while (view === "rain" ? weatherAt(time).rain < 1 : weatherAt(time).wetness > 0) time += DAY;
  return time;
}

const save = (page: Page, name: string) => page.screenshot({ path: path.join(folder, `${name}.png`) });

for (const [suffix, device] of Object.entries(DEVICES))
  test(`ground${suffix}: new and full in each light, and on a matchday`, async ({ newVisitor, server }) => {
    const coach = await newVisitor({ ...device, timezoneId: "UTC", name: "Núria Vidal" });
    const { page } = coach;
    await coach.signUp();
    await coach.foundClub(suffix ? "CF Sant Grau" : "CE Vall de Pins", { kit: KIT });
    await coach.command("goals.show", { isShown: false });
    for (const stage of ["new", "full"]) {
      if (stage === "full") await finish(server, coach);
      for (const view of Object.keys(HOURS) as (keyof typeof HOURS)[]) {
        await page.clock.setFixedTime(instantOf(view));
        await page.goto("/ground");
        await expect(page.locator("[data-footballer]").first()).toBeAttached();
        await save(page, `ground-${stage}-${view}${suffix}`);
      }
    }

    let match;
    do {
      if (match) await coach.command("match.advance", { matchId: match.matchId, step: 0, view: "result" });
      const { matchId } = await coach.command("career.playWeek");
      match = { matchId, side: (await coach.query("match.state", { matchId })).side };
    } while (match.side !== "home");
    await page.clock.setFixedTime(instantOf("noon"));
    await page.goto(`/match/${match.matchId}`);
    for (const part of ["crowd", "lineups"]) {
      await page.locator(`[data-part=${part}]`).waitFor({ state: "attached" });
      await save(page, `arrival-${part}${suffix}`);
    }
  });
