import { pulpOf } from "@/lib/cards/rules/album";
import { PULP_A_PACK, TIER_TERMS } from "@/lib/cards/rules/balance";
import { drawPack } from "@/lib/cards/rules/draw";
import { sumBy } from "@/lib/platform/rules/numbers";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { TIER_NAMES, TIERS, type Tier } from "@/lib/squad/rules/tiers";
import { readOptions, wholeNumber, type Subcommand } from "../program";
import { hoursToFirstFusion } from "./collector";

type Tally = Record<Tier, number>;

interface PackCounts {
  readonly drawn: Tally;
  readonly guaranteed: Tally;
  /** What a pack gives on average if all of it is recycled. */
  readonly pulp: number;
}

/** One club opens so many packs. */
export function openPacks(count: number, seed: string): PackCounts {
  const random = seededRandom("packs", seed);
  const squad = generateFirstSquad(random, "club");
  const none = (): Tally => ({ 1: 0, 2: 0, 3: 0, 4: 0, 5: 0 });
  const [drawn, guaranteed] = [none(), none()];
  let pulp = 0;
  for (let opened = 0; opened < count; opened++) {
    const pack = drawPack(random, { source: "shop", opened, squad });
    for (const card of pack) (card.guaranteed ? guaranteed : drawn)[card.tier]++;
    pulp += pulpOf(pack);
  }
  return { drawn, guaranteed, pulp: pulp / count };
}

export const totalOf = (tally: Tally): number => sumBy(TIERS, (tier) => tally[tier]);

export const cards: Subcommand = {
  usage: "cards [--count 100000] [--clubs 1000] [--seed 1] [--json]",
  summary: "Opens packs and counts their tiers, then times new clubs to their first fusion.",
  run(args) {
    const options = readOptions(args, {
      count: { type: "string", default: "100000" },
      clubs: { type: "string", default: "1000" },
      seed: { type: "string", default: "1" },
      json: { type: "boolean" },
    });
    const packs = openPacks(wholeNumber("count", options.count, 1, 10_000_000), options.seed);
    const clubs = wholeNumber("clubs", options.clubs, 1, 100_000);
    const hours = Array.from({ length: clubs }, (_, club) => hoursToFirstFusion(`${options.seed}/${club}`));
    hours.sort((one, other) => one - other);
    const firstFusion = { medianHours: hours[Math.floor(clubs / 2)], slowestHours: hours.at(-1) };
    if (options.json) return console.log(JSON.stringify({ ...packs, firstFusion }));
    const rows = TIERS.map((tier) => {
      const share = ((100 * packs.drawn[tier]) / totalOf(packs.drawn)).toFixed(3);
      return [TIER_NAMES[tier], `${TIER_TERMS[tier].odds / 10}%`, `${share}%`, `${packs.guaranteed[tier]}`];
    });
    for (const row of [["tier", "printed", "drawn", "guaranteed"], ...rows])
      console.log(row.map((cell) => cell.padStart(11)).join(""));
    console.log(`\nA pack recycles into ${packs.pulp.toFixed(1)} points, and ${PULP_A_PACK} make one.`);
    console.log(`First fusion: median ${firstFusion.medianHours} h, slowest ${firstFusion.slowestHours} h.`);
  },
};
