import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { attributesFrom, clampAttribute } from "@/lib/squad/rules/attributes";
import { objectionToLineup } from "@/lib/squad/rules/selection";
import { mapPlayers } from "@/lib/squad/rules/state";
import { liveWeek } from "./rival-life";
import { inventRivals, type Rival } from "./rivals";
import { strengthOnPaper } from "./scouting";
import { rivalsAfterSummer } from "./turnover";

const random = seededRandom(1);
const first = inventRivals(random, "quarta", { idPrefix: "club-2026", taken: [] });

/** With no results the table is in the order given: the club is sixth, and the first rival champion. */
function afterSummer(rivals: readonly Rival[], nextYear: number) {
  const teamIds = rivals.map(({ id }) => id).toSpliced(5, 0, "club");
  return rivalsAfterSummer(
    rivals,
    { division: "quarta", teamIds, played: [] },
    { id: "club", name: "Club", nextYear },
    random,
  );
}

/** About what a season of training brings: two rating points. */
function trained(rival: Rival): Rival {
  const squad = mapPlayers(rival.squad, (player) => ({
    ...player,
    attributes: attributesFrom((name) => clampAttribute(player.attributes[name] + Number(random.chance(0.4)))),
  }));
  return { ...rival, squad };
}

test("the champion leaves, a new club takes its level, and the rest are a year older", () => {
  const second = afterSummer(first, 2027);
  expect(second.map(({ id }) => id)).toEqual([...first.slice(1).map(({ id }) => id), "club-2027r0"]);
  expect(second.map(({ level }) => level).sort()).toEqual(first.map(({ level }) => level).sort());
  const before = new Map(first.flatMap(({ squad }) => squad.players).map(({ id, age }) => [id, age]));
  const stayed = second.flatMap(({ squad }) => squad.players).filter(({ id }) => before.has(id));
  expect(new Set(stayed.map(({ id, age }) => age - (before.get(id) ?? 0)))).toEqual(new Set([1]));
});

test("after ten seasons of improving, rivals are within three points of their level and can field a side", () => {
  let rivals = first;
  for (let year = 2027; year < 2037; year++) rivals = afterSummer(rivals.map(trained).reverse(), year);
  for (const { squad, level } of rivals) {
    expect(Math.abs(strengthOnPaper(squad) - level)).toBeLessThan(3);
    expect(objectionToLineup(squad.lineup, squad.players)).toBeUndefined();
  }
});

test("a rival's week tires those who played and drops a man who was sent off", () => {
  const [rival] = first as [Rival];
  const [, sentOff] = rival.squad.lineup.eleven;
  const players = rival.squad.lineup.eleven.map((playerId) => ({
    playerId,
    minutes: 90,
    rating: 6,
    yellows: 0,
    injured: false,
    reds: Number(playerId === sentOff),
  }));
  const outing = { kind: "league", outcome: "loss", goalsFor: 0, goalsAgainst: 1, players } as const;
  const [played, rested] = [liveWeek(rival, outing, seededRandom(2)), liveWeek(rival, undefined, seededRandom(2))];
  const fatigueOf = ({ squad }: Rival) => squad.players.reduce((sum, { life }) => sum + life.fatigue, 0);
  expect(fatigueOf(played)).toBeGreaterThan(fatigueOf(rested));
  expect(played.squad.lineup.eleven).not.toContain(sentOff);
});
