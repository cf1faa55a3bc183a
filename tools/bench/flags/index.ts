import { readOptions, wholeNumber, type Subcommand } from "../../program";
import { flagsAmong } from "./in-memory";
import { populate } from "./population";
import type { scoreStored } from "./stored";
import { countsOf, type Count } from "./tally";
import type { Resident } from "./town";

const round = (figure: number): number => Math.round(figure * 100) / 100;

const percentOf = ({ accounts, flagged }: Count): number => round((100 * flagged) / accounts);

/** One kind's counts on all the seeds together, and its share on the seeds at either end. */
function totalOf(seeds: readonly Count[]): Count & Record<"percent" | "lowest" | "highest", number> {
  const sum = (key: keyof Count): number => seeds.reduce((total, count) => total + count[key], 0);
  const [total, percents] = [{ accounts: sum("accounts"), flagged: sum("flagged") }, seeds.map(percentOf)];
  return { ...total, percent: percentOf(total), lowest: Math.min(...percents), highest: Math.max(...percents) };
}

type Scoring = (residents: readonly Resident[]) => ReturnType<typeof scoreStored>;

const inMemory: Scoring = async (residents) => {
  const start = performance.now();
  const flags = flagsAmong(residents);
  return { seconds: (performance.now() - start) / 1000, flags };
};

/** Fails unless the game's job raises the very flags that the rules give in memory. */
async function throughTheJob(server: string, residents: readonly Resident[]): ReturnType<Scoring> {
  const stored = await (await import("./stored")).scoreStored(server, residents);
  const [raised, expected] = [stored.flags, flagsAmong(residents)].map(
    (pairs) => new Set(pairs.map(({ firstId, secondId, score }) => `${firstId} ${secondId} ${score}`)),
  ) as [Set<string>, Set<string>];
  const differing = [...raised, ...expected].filter((flag) => !raised.has(flag) || !expected.has(flag));
  if (differing.length > 0) throw new Error(`The job and the rules in memory differ on: ${differing.join(", ")}`);
  return stored;
}

export const flags: Subcommand = {
  usage: "flags [--accounts 20000] [--seed 31001] [--seeds 5] [--postgres SERVER_URL] [--json]",
  summary:
    "Scores labelled, synthetic populations, and counts who is flagged. With --postgres, through the game's job and tables.",
  async run(args) {
    const options = readOptions(args, {
      accounts: { type: "string", default: "20000" },
      seed: { type: "string", default: "31001" },
      seeds: { type: "string", default: "5" },
      postgres: { type: "string" },
      json: { type: "boolean" },
    });
    const accounts = wholeNumber("accounts", options.accounts, 1000, 50_000);
    const [first, runs] = [wholeNumber("seed", options.seed, 0, 1e9), wholeNumber("seeds", options.seeds, 1, 100)];
    const { postgres } = options;
    const score: Scoring = postgres ? (residents) => throughTheJob(postgres, residents) : inMemory;
    const tenth = Math.round(accounts / 10);
    // Or the first run would be timed along with the compiler.
    flagsAmong(populate(tenth, "warm-up"));
    const counts: Map<string, Count>[] = [];
    let [whole, part] = [0, 0];
    for (let seed = first; seed < first + runs; seed++) {
      part += (await score(populate(tenth, String(seed)))).seconds;
      const residents = populate(accounts, String(seed));
      const scored = await score(residents);
      whole += scored.seconds;
      counts.push(countsOf(residents, scored.flags));
    }
    const kinds = Object.fromEntries(
      [...(counts[0]?.keys() ?? [])].map((kind) => [kind, totalOf(counts.flatMap((seed) => seed.get(kind) ?? []))]),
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
