import { expect, onTestFinished, test, vi } from "vitest";
import type { Reader } from "@/lib/platform";
import { SECOND } from "@/lib/platform/rules/time";
import { dealtTable } from "@/test/table-rules";
import { recall, remember } from "./memory";

test("a process keeps a table to itself, and lets it go two minutes after its last move there", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [here, elsewhere] = [{ runtime: {} }, { runtime: {} }] as Reader[];
  const table = dealtTable();
  for (const seconds of [100, 119]) {
    remember(here, table);
    vi.advanceTimersByTime(seconds * SECOND);
    expect([recall(here, "bru"), recall(elsewhere, "bru")]).toEqual([table, undefined]);
  }
  vi.advanceTimersByTime(SECOND);
  expect(table.players.map(({ id }) => recall(here, id))).toEqual([undefined, undefined, undefined]);
});
