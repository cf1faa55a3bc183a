import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateFirstSquad } from "@/lib/squad/rules/generate-squad";
import { withLife } from "@/lib/squad/rules/life";
import { restrictLineup, swapPlayers } from "@/lib/squad/rules/lineup-operations";
import { eligible } from "@/lib/squad/rules/selection";
import { mapPlayers, newSquadState } from "@/lib/squad/rules/state";
import { bestRatingOf, duelSheet, ratingOf } from "./team";

const squad = newSquadState(generateFirstSquad(seededRandom("duel"), "club"), "club");
const [keeperId] = squad.lineup.eleven;

test("a keeper who is injured and worn out in the career is back in goal, fresh and on his base attributes", () => {
  const hurt = mapPlayers(squad, (player) =>
    player.id === keeperId ? withLife(player, { fatigue: 90, injury: { weeks: 4, treated: false } }) : player,
  );
  const lineup = restrictLineup(hurt.lineup, eligible(hurt.players));
  const sheet = duelSheet({ ...hurt, lineup }, "person", []);
  expect(lineup.eleven).not.toContain(keeperId);
  expect(sheet.lineup.eleven).toEqual(squad.lineup.eleven);
  expect(sheet.players[0]).toEqual(duelSheet(squad, "person", []).players[0]);
  expect(sheet.players[0].attributes).toEqual(squad.players.find(({ id }) => id === keeperId).attributes);
  expect(sheet.players[0].fatigue).toBeUndefined();
});

test("the coach's own picks stand, however odd, but don't lower the rating that trophies go by", () => {
  const odd = { ...squad, lineup: swapPlayers(squad.lineup, keeperId, squad.lineup.eleven[10]) };
  const { lineup, players } = duelSheet(odd, "person", []);
  expect(lineup.eleven).toEqual(odd.lineup.eleven);
  expect(bestRatingOf(odd)).toBe(bestRatingOf(squad));
  expect(ratingOf(lineup, players)).toBeLessThan(bestRatingOf(odd));
});

test("a trialist who is pencilled in doesn't play", () => {
  const trialist = squad.lineup.eleven[5];
  const state = mapPlayers(squad, (player) => ({ ...player, onTrial: player.id === trialist }));
  const { lineup } = duelSheet(state, "person", []);
  expect([...lineup.eleven, ...lineup.bench]).not.toContain(trialist);
  expect(new Set(lineup.eleven).size).toBe(11);
});
