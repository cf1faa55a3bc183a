import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { createCrier, CRIER } from "./crier";

function crowdOf(size: number) {
  const heard = Array.from({ length: size }, (): string[] => []);
  const tell = (sockets, queries) => sockets.forEach((socket) => socket.push(queries.join()));
  return { heard, cry: createCrier(() => [...heard], tell, turn) };
}

test("a few sockets hear each refresh at once", () => {
  const { heard, cry } = crowdOf(CRIER.socketsAtOnce);
  cry(["market"]);
  cry(["arena"]);
  expect(heard.at(-1)).toEqual(["market", "arena"]);
});

test("a crowd hears in slices, and all that came meanwhile in one more round", async () => {
  const { heard, cry } = crowdOf(2 * CRIER.socketsAtOnce + 1);
  for (const query of ["market", "market", "arena", "market"]) cry([query]);
  expect(heard.filter((news) => news.length > 0)).toHaveLength(CRIER.socketsAtOnce);
  for (let turns = 0; turns < 10; turns++) await turn();
  expect(new Set(heard.map((news) => news.join(" then ")))).toEqual(new Set(["market then market,arena"]));
});
