import { expect, test } from "vitest";
import { eligible, suggestCallUp } from "@/lib/squad/rules/selection";
import { SQUAD } from "@/test/stage";
import { costsOf, firstDraft } from "./call-up-costs";

const { players: squad, lineup } = SQUAD;
const choice = { squad, lineup, promisedIds: [] };
const kindsWithout = (...ids: string[]) =>
  costsOf(
    choice,
    firstDraft(choice).filter((id) => !ids.includes(id)),
  ).map(({ kind }) => kind);

test("leaving out a substitute costs nothing, but a starter or every keeper does", () => {
  expect(kindsWithout(lineup.bench.at(-1) ?? "")).toEqual([]);
  expect(kindsWithout(lineup.eleven[5] ?? "")).toEqual(["starter"]);
  const keepers = squad.filter(({ position }) => position === "GK").map(({ id }) => id);
  expect(kindsWithout(...keepers)).toEqual(["starter", "noKeeper"]);
});

test("the first draft makes room for a reserve who was promised a game", () => {
  const registered = squad.map((player) => ({ ...player, onTrial: false }));
  const usual = suggestCallUp(registered, lineup);
  const reserve = eligible(registered).find(({ id }) => !usual.includes(id));
  const promised = { squad: registered, lineup, promisedIds: [reserve?.id ?? ""] };
  expect(costsOf(promised, usual)).toMatchObject([{ kind: "promise" }]);
  expect(costsOf(promised, firstDraft(promised))).toEqual([]);
});
