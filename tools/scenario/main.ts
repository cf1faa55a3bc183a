import { randomUUID } from "node:crypto";
import { seededRandom } from "@/lib/platform/rules/random";
import { fullName, inventName } from "@/lib/squad/rules/names";
import { readOptions, runProgram, type Subcommand } from "../program";
import { RemoteCoach } from "../remote-coach";
import { playUntil, SCENARIOS, type Scenario } from "./scenarios";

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

const subcommands = Object.entries(SCENARIOS).map(([name, scenario]) => [name, subcommand(name, scenario)]);
await runProgram("scenario", Object.fromEntries(subcommands));
