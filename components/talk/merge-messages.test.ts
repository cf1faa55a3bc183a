import { expect, test } from "vitest";
import { mergeMessages } from "./merge-messages";

const messages = (...ids: number[]) => ids.map((id) => ({ id }));

test("a message that was both fetched and heard shows once, in its place", () => {
  expect(mergeMessages(messages(1, 2, 10), messages(11, 10, 9))).toEqual(messages(1, 2, 9, 10, 11));
});

test("a chat left open keeps only its newest 500 messages", () => {
  const merged = mergeMessages(messages(...Array(500).keys()), messages(500));
  expect([merged.length, merged[0], merged.at(-1)]).toEqual([500, { id: 1 }, { id: 500 }]);
});
