import { expect, test } from "vitest";
import { useWorld } from "@/test/world";
import { isConflict } from "./conflict";
import type { Db } from "./db";
import { Prisma } from "./generated/client";
import { outageOf } from "./outage";

const world = useWorld();

test("a statement gives the same values outside a transaction as inside one", async () => {
  const read = (db: Db) => db.$queryRaw`
    SELECT ${2n ** 60n}::bigint AS big, 1.5 AS exact, ${0.1}::float8 AS float, ${new Date(1234)}::timestamptz AS at,
      ${["a,b", 'c"']}::text[] AS texts, ${[]}::int[] AS none, ${Prisma.sql`${'{"a":[1]}'}::jsonb`} AS json, ${null}::text AS nil`;
  const direct = await read(world.db);
  expect(direct).toEqual(await world.db.$transaction(read));
  expect(direct).toMatchObject([{ big: 2n ** 60n, at: new Date(1234), json: { a: [1] } }]);
});

test("a transaction's statements are undone with it, and errors outside one are told apart", async () => {
  const add = (db: Db) => db.$executeRaw`INSERT INTO "DailyFlow" VALUES (1, 'sink:test', 'gold', 1)`;
  await expect(world.db.$transaction((db) => add(db).then(() => Promise.reject(new Error("No"))))).rejects.toThrow(
    "No",
  );
  expect(await add(world.db)).toBe(1);
  expect(isConflict(await add(world.db).catch((error) => error))).toBe(true);
  const quoting = await world.db.$queryRaw`SELECT ${"ECONNRESET"}::text::int`.catch((error) => error);
  expect([quoting.message, outageOf(quoting)]).toEqual([expect.stringContaining("ECONNRESET"), undefined]);
});
