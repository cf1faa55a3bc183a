import { readOptions, wholeNumber, type Subcommand } from "../../program";
import { flagsAmong } from "./in-memory";
import { populate } from "./population";
import type { scoreStored } from "./stored";
import { addToCounts, type Count } from "./tally";
import type { Resident } from "./town";

const round = (figure: number): number => Math.round(figure * 100) / 100;

type Scoring = (residents: readonly Resident[]) => ReturnType<typeof scoreStored>;

const inMemory: Scoring = async (residents) => {
  const start = performance.now();
  const flags = flagsAmong(residents);
  return { seconds: (performance.now() - start) / 1000, flags };
};

export const flags: Subcommand = {
  usage: "flags [--accounts 20000] [--seed 1] [--seeds 3] [--postgres SERVER_URL] [--json]",
  summary:
    "Scores labelled, synthetic populations, and counts who is flagged. With --postgres, through the game's job and tables.",
  async run(args) {
    const options = readOptions(args, {
      accounts: { type: "string", default: "20000" },
      seed: { type: "string", default: "1" },
      seeds: { type: "string", default: "3" },
      postgres: { type: "string" },
      json: { type: "boolean" },
    });
    const accounts = wholeNumber("accounts", options.accounts, 1000, 50_000);
    const [first, runs] = [wholeNumber("seed", options.seed, 0, 1e9), wholeNumber("seeds", options.seeds, 1, 100)];
    const { postgres } = options;
    const score: Scoring = postgres
      ? async (residents) => (await import("./stored")).scoreStored(postgres, residents)
      : inMemory;
    const tenth = Math.round(accounts / 10);
    // Or the first run would be timed along with the compiler.
    flagsAmong(populate(tenth, "warm-up"));
    const counts = new Map<string, Count>();
    let [whole, part] = [0, 0];
    for (let seed = first; seed < first + runs; seed++) {
      part += (await score(populate(tenth, String(seed)))).seconds;
      const residents = populate(accounts, String(seed));
      const scored = await score(residents);
      whole += scored.seconds;
      addToCounts(counts, residents, scored.flags);
    }
    const kinds = Object.fromEntries(
      [...counts].map(([kind, count]) => [kind, { ...count, percent: round((100 * count.flagged) / count.accounts) }]),
    );
    const speed = {
      accounts,
      seeds: runs,
      seconds: round(whole / runs),
      secondsForATenth: round(part / runs),
      ratio: round(whole / part),
    };
    if (options.json) return console.log(JSON.stringify({ population: "synthetic", ...speed, kinds }));
    console.table(kinds);
    console.table(speed);
  },
};
