import { randomUUID } from "node:crypto";
import { access, constants } from "node:fs/promises";
import path from "node:path";
import { seededRandom } from "@/lib/platform/rules/random";
import { fullName, inventName } from "@/lib/squad/rules/names";
import { writeBackup } from "@/server/backup/write";
import { freshDatabase } from "../fresh-database";
import { readOptions, runProgram, UsageError, type Subcommand } from "../program";
import { RemoteCoach } from "../remote-coach";
import { relegation } from "./relegation";
import { playUntil, SCENARIOS, type Scenario } from "./scenarios";
import { stageWorld, type WorldScenario } from "./stage";
import { war } from "./war";

function subcommand(name: string, scenario: Scenario): Subcommand {
  return {
    usage: `${name} --url ADDRESS [--seed 1]`,
    summary: scenario.summary,
    async run(args) {
      const { url, seed } = readOptions(args, { url: { type: "string" }, seed: { type: "string", default: "1" } });
      const random = seededRandom("scenario", name, seed);
      const who = {
        name: fullName(inventName(random, [])),
        email: `${name}-${randomUUID().slice(0, 8)}@example.org`,
        password: randomUUID(),
      };
      const coach = await RemoteCoach.found(url, who);
      console.log(`E-mail ${who.email}, password ${who.password}. Playing…`);
      await playUntil(coach, scenario, random);
      console.log(`Ready: sign in at ${new URL("/sign-in", url)}`);
    },
  };
}

function worldSubcommand(name: string, scenario: WorldScenario): Subcommand {
  return {
    usage: `${name} [--out ${name}.banda] [--seed 1] [--database POSTGRES_URL]`,
    summary: scenario.summary,
    async run(args) {
      const { out, seed, database } = readOptions(args, {
        out: { type: "string", default: `${name}.banda` },
        seed: { type: "string", default: "1" },
        database: { type: "string" },
      });
      await access(path.dirname(out), constants.W_OK).catch(() => {
        throw new UsageError(`--out must be a file in a folder that can be written to, not "${out}".`);
      });
      const [venue, password] = [await freshDatabase(database), randomUUID()];
      try {
        console.log("Playing…");
        const people = await stageWorld(scenario, { seed, password }, { ...venue, isPostgres: database !== undefined });
        await writeBackup(venue.url, out);
        console.log([...people, `The password for all is ${password}.`].join("\n"));
        console.log(`Ready: with a DATA_DIR of its own, npm run banda -- restore ${out}, then npm start.`);
      } finally {
        await venue.drop();
      }
    },
  };
}

const subcommands = [
  ...Object.entries(SCENARIOS).map(([name, scenario]) => [name, subcommand(name, scenario)]),
  ...Object.entries({ relegation, war }).map(([name, scenario]) => [name, worldSubcommand(name, scenario)]),
];
await runProgram("scenario", Object.fromEntries(subcommands));
