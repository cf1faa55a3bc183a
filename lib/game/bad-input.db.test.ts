/** @module-tag postgres */
import { expect, test } from "vitest";
import { foundAlliance } from "@/test/alliance";
import { example } from "@/test/example";
import { callApi } from "@/test/http";
import { useWorld } from "@/test/world";

const world = useWorld({ settings: { COMPUTER_CLUBS: "2" } });
const ODD_VALUES = [-5, 0.5, 2 ** 31, 2 ** 53, "5", "", "a\0b", "\uD83D", "x".repeat(300), "constructor", null, [], {}];

/** Copies of `value`, each with one odd value somewhere inside. Only the first item of a list is changed. */
function spoilt(value): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  const keys = Array.isArray(value) ? [0] : Object.keys(value);
  return keys.flatMap((key) =>
    [...ODD_VALUES, ...spoilt(value[key])].map((odd) => Object.assign(structuredClone(value), { [key]: odd })),
  );
}

function requests() {
  const { commands, queries } = world.runtime.game;
  const inputsOf = ({ input }) => {
    const plain = example(input.toJSONSchema({ io: "input" }));
    return [plain, ...spoilt(plain)];
  };
  return [
    ...queries.map((query) => ({
      name: query.name,
      calls: inputsOf(query).map((input) => [`/api/queries/${query.name}?${new URLSearchParams(input)}`]),
    })),
    ...commands.map((command) => ({
      name: command.name,
      calls: inputsOf(command).map((input) => [`/api/commands/${command.name}`, input]),
    })),
  ];
}

test("no odd value in any field of any command or query gives a 500", async () => {
  const club = await world.club();
  await foundAlliance(club);
  const cookie = await club.cookie();
  const failures = [];
  for (const [path, body] of requests().flatMap(({ calls }) => calls)) {
    const { status } = await callApi(world, null, path, body, { cookie });
    if (status >= 500) failures.push(`${path} ${JSON.stringify(body)}`);
  }
  expect(failures).toEqual([]);
});

test("a visitor can sign up or recover a password, and do nothing else", async () => {
  const open = [];
  for (const { name, calls } of requests()) {
    if ((await callApi(world, null, ...calls[0])).status !== 401) open.push(name);
  }
  expect(open).toEqual(["account.link", "account.create", "account.askForReset", "account.resetPassword"]);
});
