import { expect, test } from "vitest";
import { LEAGUE_SIZE, RELEGATION_PLACES } from "@/lib/career/rules/balance";
import { cushionOf } from "./relegation";

const LAST_SAFE = LEAGUE_SIZE - RELEGATION_PLACES;
const table = Array.from({ length: LEAGUE_SIZE }, (_, index) => ({ team: String(index + 1), points: 40 - 2 * index }));

test("the cushion is measured to the first club that goes down, or to the last that stays up", () => {
  const cushionAt = (place: number) => cushionOf({ clubId: String(place), table });
  expect([LAST_SAFE - 1, LAST_SAFE, LAST_SAFE + 1].map(cushionAt)).toEqual([4, 2, -2]);
});
