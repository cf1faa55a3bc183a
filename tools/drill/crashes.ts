import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { seededRandom, type Random } from "@/lib/platform/rules/random";
import { SECOND } from "@/lib/platform/rules/time";
import { oneOf, readOptions, wholeNumber, type Subcommand } from "../program";
import { runDrill, scratchFolder, until, type Defer } from "./drill";
import { hastenExpiries } from "./inquest";
import { aimAt, childOf } from "./processes";
import { DATABASES, Stage, type Setting } from "./stage";

const VICTIMS = ["game", "database"] as const;
type Victim = (typeof VICTIMS)[number];
/** In milliseconds. */
const LONGEST = { calm: 300, outage: 300 };

interface Plan extends Omit<Setting, "folder"> {
  readonly kill: Victim | "both";
  readonly rounds: number;
  /** No round begins after this long. */
  readonly seconds: number;
}

/** Gives back a function that kills the victim at once, and then starts it again as a service manager would. */
function aim({ game, postgres }: Stage, victim: Victim, random: Random): () => Promise<void> {
  assert(game.pid, "The game ended by itself");
  if (victim === "game") {
    const kill = aimAt(game.pid);
    return () => (kill(), game.restart("SIGKILL"));
  }
  if (postgres) {
    const kill = aimAt(postgres.pid());
    return () => (kill(), pause(random.int(0, LONGEST.outage)).then(postgres.start));
  }
  // The launcher starts it again.
  const kill = aimAt(childOf(game.pid, "database"));
  return async () => kill();
}

async function drill(defer: Defer, plan: Plan): Promise<void> {
  const end = performance.now() + plan.seconds * SECOND;
  const stage = await Stage.set(defer, { ...plan, folder: scratchFolder(defer) });
  const random = seededRandom(plan.seed, "kills");

  const recoveries: number[] = [];
  while (recoveries.length < plan.rounds && performance.now() < end) {
    const victim = plan.kill !== "both" ? plan.kill : recoveries.length % 2 === 0 ? "game" : "database";
    await stage.play();
    const crash = aim(stage, victim, random);
    await stage.inDatabase((client) => hastenExpiries(client, LONGEST.calm));
    await pause(random.int(0, LONGEST.calm));
    const unanswered = await until("a command is under way", () => stage.people.filter((one) => one.isWaiting).length);

    const killedAt = performance.now();
    const answered = stage.traffic.stop();
    await stage.survive(crash);
    const seconds = Number(((performance.now() - killedAt) / SECOND).toFixed(1));
    await answered;
    recoveries.push(seconds);
    console.error(
      `Kill ${recoveries.length}, the ${victim}, with ${unanswered} commands under way: back in ${seconds} s`,
    );
  }
  recoveries.sort((a, b) => a - b);
  await stage.conclude({
    killed: plan.kill,
    kills: recoveries.length,
    recoverySeconds: { median: recoveries[recoveries.length >> 1], longest: recoveries.at(-1) },
  });
}

export const crashes: Subcommand = {
  usage:
    "crashes [--kill game|database|both] [--database embedded|postgresql] [--rounds 3] [--seconds 3600] " +
    "[--people 12] [--seed banda]",
  summary:
    "Starts a game, and kills it, its database or each in turn at random moments while people play, until " +
    "--rounds or --seconds run out. Exits with 1 if anything was lost or done twice.",
  run(args) {
    const options = readOptions(args, {
      kill: { type: "string", default: "game" },
      database: { type: "string", default: "embedded" },
      rounds: { type: "string", default: "3" },
      seconds: { type: "string", default: "3600" },
      people: { type: "string", default: "12" },
      seed: { type: "string", default: "banda" },
    });
    const plan = {
      kill: oneOf("kill", options.kill, [...VICTIMS, "both"]),
      database: oneOf("database", options.database, DATABASES),
      rounds: wholeNumber("rounds", options.rounds, 1, 200),
      seconds: wholeNumber("seconds", options.seconds, 1, 3600),
      people: wholeNumber("people", options.people, 2, 60),
      seed: options.seed,
    };
    return runDrill((defer) => drill(defer, plan));
  },
};
