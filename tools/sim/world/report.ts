import { writeFile } from "node:fs/promises";
import path from "node:path";
import { STYLE_NAMES, STYLES } from "./bots/styles";
import type { Day } from "./census";
import { chartsOf } from "./charts";
import { dayReached, DAYS_JUDGED, judge, meanOf } from "./verdicts";

export function describe({ day, phase, people, computers, life, beginner }: Day): string {
  const side = ({ population, supporters, awayDays, challenges }: Day["people"]): string =>
    `median population ${population.median}, ${supporters} supporters, ${awayDays} away days, ${challenges} challenges`;
  return [
    `Day ${day} (${phase}): ${life.allied}% allied, ${life.alliances} alliances, ${life.wars} wars`,
    `  people:    ${side(people)}`,
    `  computers: ${side(computers)}`,
    `  the idle beginner: ${beginner.gold} gold in store, attacked ${beginner.attackedByComputers} times by computers`,
  ].join("\n");
}

export function summary(run: readonly Day[]): string[] {
  const goals = ["5", "10", "everything"];
  const figures = ["population", "worth", "loot", "trophies", "battlePoints", "reputation"] as const;
  const row = (cells: readonly (string | number)[]): string =>
    cells.map((cell) => (typeof cell === "string" || Number.isFinite(cell) ? String(cell) : "-").padStart(13)).join("");
  const rows = STYLES.map((style) => [
    STYLE_NAMES[style],
    ...goals.map((goal) => dayReached(run, style, goal)),
    ...figures.map((figure) => meanOf(run.at(-1), style, (bot) => bot[figure])),
  ]).map((cells) => cells.map((cell) => (typeof cell === "string" ? cell : Math.round(cell))));
  return ["", row(["", "Clubhouse 5", "Clubhouse 10", "everything", ...figures]), ...rows.map(row), ""];
}

/** A claim that fails makes the command fail. */
export function giveVerdicts(run: readonly Day[]): void {
  if (run.length < DAYS_JUDGED || (run[0]?.bots.length ?? 0) < STYLES.length) {
    return console.log(`Verdicts need ${DAYS_JUDGED} days and at least ${STYLES.length} clubs.`);
  }
  for (const { claim, holds, evidence } of judge(run)) {
    console.log(`${holds ? "HOLDS" : "FAILS"}  ${claim}: ${evidence}`);
    if (!holds) process.exitCode = 1;
  }
}

export async function saveCharts(run: readonly Day[], folder: string): Promise<void> {
  for (const [name, picture] of Object.entries(chartsOf(run)))
    await writeFile(path.join(folder, `${name}.svg`), picture);
}
