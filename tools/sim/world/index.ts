import { readOptions, wholeNumber, type Subcommand } from "../../program";
import type { Day } from "./census";

function describe({ day, phase, people, computers, life, beginner }: Day): string {
  const side = ({ population, supporters, awayDays, challenges }: Day["people"]): string =>
    `median population ${population.median}, ${supporters} supporters, ${awayDays} away days, ${challenges} challenges`;
  return [
    `Day ${day} (${phase}): ${life.allied}% allied, ${life.alliances} alliances, ${life.wars} wars`,
    `  people:    ${side(people)}`,
    `  computers: ${side(computers)}`,
    `  the idle beginner: ${beginner.gold} gold in store, attacked ${beginner.attackedByComputers} times by computers`,
  ].join("\n");
}

export const world: Subcommand = {
  usage: "world [--clubs 10] [--computers 12] [--days 7] [--seed 1] [--database POSTGRES_URL] [--json]",
  summary: "Bots and computer clubs play a whole world through the real commands, on a fast clock. One line a day",
  async run(args) {
    const { seed, json, ...options } = readOptions(args, {
      clubs: { type: "string", default: "10" },
      computers: { type: "string", default: "12" },
      days: { type: "string", default: "7" },
      seed: { type: "string", default: "1" },
      database: { type: "string" },
      json: { type: "boolean", default: false },
    });
    const clubs = wholeNumber("clubs", options.clubs, 1, 5000);
    const computers = wholeNumber("computers", options.computers, 0, 1000);
    const days = wholeNumber("days", options.days, 1, 1000);
    // The other simulations need no database, and shouldn't wait for its driver to load.
    const [{ freshDatabase }, { playWorld }] = await Promise.all([import("../../fresh-database"), import("./play")]);
    const database = await freshDatabase(options.database);
    try {
      for await (const day of playWorld({ clubs, computers, days, seed }, database)) {
        console.log(json ? JSON.stringify(day) : describe(day));
      }
    } finally {
      await database.drop();
    }
  },
};
