import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { findChromium } from "../chromium";
import { readOptions, wholeNumber, type Subcommand } from "../program";

export const ground: Subcommand = {
  usage: "ground [--frames 600] [--json]",
  summary: "Measures, in Chromium, the script time of a frame of a full ground in the rain at dusk.",
  async run(args) {
    const options = readOptions(args, { frames: { type: "string", default: "600" }, json: { type: "boolean" } });
    const frames = wholeNumber("frames", options.frames, 10, 10_000);
    const entryPoints = [`${import.meta.dirname}/ground-page.ts`];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "bench" });
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const page = await browser.newPage({ viewport: { width: 1120, height: 720 } });
      await page.addScriptTag({ content: outputFiles[0]?.text });
      const measured = await page.evaluate<Record<string, number>>(`bench.measure(${frames})`);
      const figures = Object.fromEntries(Object.entries(measured).map(([name, value]) => [name, +value.toFixed(2)]));
      if (options.json) return console.log(JSON.stringify(figures));
      console.log(
        `${figures.meanMs} ms of script a frame, with ${figures.footballers} footballers and ${figures.visitors} visitors`,
      );
      console.log(
        `Median ${figures.medianMs} ms, 95th percentile ${figures.slowMs} ms, first frame ${figures.firstFrameMs} ms`,
      );
    } finally {
      await browser.close();
    }
  },
};
