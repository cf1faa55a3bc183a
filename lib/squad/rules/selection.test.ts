import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { generateSquad } from "./generate-squad";
import { pickLineup } from "./pick-lineup";
import { fullName } from "./names";
import { objectionToCallUp, objectionToLineup } from "./selection";

const squad = generateSquad(seededRandom(1), 66, "club").map((player, index) => ({ ...player, onTrial: index === 19 }));
const ids = squad.map(({ id }) => id);
const nameOf = (playerId?: string) => squad.filter(({ id }) => id === playerId).map(fullName)[0];
const lineup = pickLineup(squad.slice(0, 18));

test.each([
  [10, "callUpTooShort"],
  [11, undefined],
  [18, undefined],
  [19, "callUpTooLong"],
])("a list of %d meets the objection %s", (count, reason) => {
  expect(objectionToCallUp(ids.slice(0, count), squad)?.reason).toBe(reason);
});

test("a trialist, a repeated name and a stranger are each refused by name", () => {
  const withExtra = (extra: string[]) => objectionToCallUp([...ids.slice(0, 11), ...extra], squad);
  expect(withExtra(ids.slice(19))).toEqual({ reason: "onTrial", player: nameOf(ids[19]) });
  expect(withExtra(ids.slice(3, 4))).toEqual({ reason: "pickedTwice", player: nameOf(ids[3]) });
  expect(withExtra(["ringer"])).toEqual({ reason: "notInSquad", playerId: "ringer" });
});

test.each([lineup.eleven[4], lineup.bench[2]])("%s can't start or sit on the bench if he is off the list", (left) => {
  const list = ids.filter((id) => id !== left);
  expect(objectionToLineup(lineup, squad, list)).toEqual({ reason: "notCalledUp", player: nameOf(left) });
});

test("the captain has to be in the eleven", () => {
  const duties = { ...lineup.duties, captain: lineup.bench[0] ?? "" };
  expect(objectionToLineup({ ...lineup, duties }, squad)).toEqual({
    reason: "dutyOffPitch",
    player: nameOf(lineup.bench[0]),
  });
});
