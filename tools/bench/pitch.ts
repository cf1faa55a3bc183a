import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { findChromium } from "../chromium";
import { randomKit } from "@/lib/clubs/rules/kit";
import { advance, startMatch } from "@/lib/match/engine";
import { TICKS_PER_SECOND, type Side } from "@/lib/match/rules/pitch";
import { seededRandom } from "@/lib/platform/rules/random";
import { readOptions, type Subcommand } from "../program";
import { leagueFixtures } from "../sim/fixtures";
import type { timePaints } from "./pitch-page";

const SECONDS = 20;

async function paintTimes(...input: Parameters<typeof timePaints>): Promise<number[]> {
  const bundle = await build({
    entryPoints: ["tools/bench/pitch-page.ts"],
    bundle: true,
    write: false,
    globalName: "page",
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const tab = await browser.newPage();
    await tab.addScriptTag({ content: bundle.outputFiles[0]?.text });
    return await tab.evaluate<number[]>(`page.timePaints(...${JSON.stringify(input)})`);
  } finally {
    await browser.close();
  }
}

export const pitch: Subcommand = {
  usage: "pitch [--json]",
  summary: "Measures the script time of drawing the live pitch in Chromium, from kick-off, in the rain.",
  async run(args) {
    const options = readOptions(args, { json: { type: "boolean" } });
    for (const { seed, sheets } of leagueFixtures("bench", "quarta", 1)) {
      const { frames } = advance(startMatch(seed, sheets), { until: SECONDS * TICKS_PER_SECOND, frames: true });
      const team = (id: Side): Parameters<typeof timePaints>[0][Side] => ({
        id,
        name: id,
        kit: randomKit(seededRandom(id)),
        players: sheets[id].players,
      });
      const [first = 0, ...rest] = await paintTimes({ home: team("home"), away: team("away") }, frames);
      const sorted = rest.toSorted((one, other) => one - other);
      const round = (ms = 0): number => Math.round(ms * 100) / 100;
      const figures = {
        frames: rest.length,
        meanMs: round(rest.reduce((sum, ms) => sum + ms, 0) / rest.length),
        p95Ms: round(sorted[Math.floor(rest.length * 0.95)]),
        p99Ms: round(sorted[Math.floor(rest.length * 0.99)]),
        firstFrameMs: round(first),
      };
      if (options.json) console.log(JSON.stringify(figures));
      else console.table(figures);
    }
  },
};
