import { describe, expect, test } from "vitest";
import { useWorld } from "@/test/world";
import { isConflict } from "../conflict";
import type { Db } from "../db";
import { Prisma } from "../generated/client";
import { outageOf } from "../outage";

const world = useWorld();

const addFlow = (day: number) => Prisma.sql`INSERT INTO "DailyFlow" VALUES (${day}, 'sink:test', 'gold', 1)`;
const flows = () => world.db.dailyFlow.count();
const errorOf = (work: Promise<unknown>) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("SQL written by hand", { tags: "both" }, () => {
  test("gives the values that Prisma would, in a transaction or outside one", async () => {
    const statement = Prisma.sql`
      SELECT ${2n ** 60n}::bigint AS big, 1.5 AS exact, ${0.1}::float8 AS float, ${new Date(1234)}::timestamptz AS at,
        ${["a,b", 'c"']}::text[] AS texts, ${[]}::int[] AS none, ${'{"a":[1]}'}::jsonb AS json, ${null}::text AS nil`;
    const throughPrisma = await world.db.$queryRawUnsafe(statement.text, ...statement.values);
    expect(throughPrisma).toMatchObject([{ big: 2n ** 60n, at: new Date(1234), json: { a: [1] } }]);
    expect(await world.db.$queryRaw(statement)).toEqual(throughPrisma);
    expect(await world.db.$transaction((db) => db.$queryRaw(statement))).toEqual(throughPrisma);
  });

  test("fails with errors that tell a conflict from an outage", async () => {
    expect(await world.db.$executeRaw(addFlow(1))).toBe(1);
    expect(isConflict(await errorOf(world.db.$executeRaw(addFlow(1))))).toBe(true);
    const quoting = await errorOf(world.db.$queryRaw`SELECT ${"ECONNRESET"}::text::int`);
    expect([quoting.message, outageOf(quoting)]).toEqual([expect.stringContaining("ECONNRESET"), undefined]);
  });
});

describe("statements sent together", { tags: "both" }, () => {
  test("each get their own answer, and one that fails takes no other with it", async () => {
    const outcomes = await Promise.allSettled(
      Array.from({ length: 100 }, (_, n) =>
        n % 2 ? world.db.$executeRaw(addFlow(n)) : world.db.$queryRaw`SELECT 100 / ${n % 10}::int AS part`,
      ),
    );
    expect(outcomes.map((outcome) => outcome.status === "fulfilled" && outcome.value)).toEqual(
      outcomes.map((_, n) => (n % 2 ? 1 : n % 10 > 0 && [{ part: Math.floor(100 / (n % 10)) }])),
    );
    expect(await flows()).toBe(50);
  });

  test("share an answer only if they are the same read", async () => {
    const draw = (salt: string[]) => world.db.$queryRaw`SELECT random(), ${salt}::text[]`;
    const [first, twin, other] = await Promise.all([draw(["a"]), draw(["a"]), draw(["a", "b"])]);
    expect(twin).toEqual(first);
    expect(twin).not.toBe(first);
    expect(other).not.toEqual(first);
    expect(await draw(["a"])).not.toEqual(first);

    await world.db.$write(addFlow(1));
    const raise = () => world.db.$queryRaw`UPDATE "DailyFlow" SET amount = amount + 1 RETURNING amount::int`;
    expect(await Promise.all([raise(), raise()])).toEqual([[{ amount: 2 }], [{ amount: 3 }]]);
  });
});

describe("a write that is not waited for", { tags: "both" }, () => {
  test("is seen by what follows it, and undone with its transaction", async () => {
    const failing = world.db.$transaction(async (db) => {
      await db.$write(addFlow(1));
      throw new Error(`Saw ${await db.dailyFlow.count()}`);
    });
    await expect(failing).rejects.toThrow("Saw 1");
    expect(await flows()).toBe(0);
  });

  test.each<[string, (db: Db) => unknown]>([
    ["the commit", () => undefined],
    ["the next statement", (db) => db.$queryRaw`SELECT 1`],
    ["Prisma's next call", (db) => db.dailyFlow.count()],
    ["the commit, even if that was caught", (db) => db.$queryRaw`SELECT 1`.catch(() => undefined)],
  ])("gives its failure to %s", async (_, next) => {
    const failing = world.db.$transaction(async (db) => {
      for (const day of [1, 1, 2]) await db.$write(addFlow(day));
      await next(db);
    });
    expect(isConflict(await errorOf(failing))).toBe(true);
    expect(await flows()).toBe(0);
  });

  test("is refused once its transaction has ended", async () => {
    const { db } = await world.db.$transaction(async (own) => ({ db: own }));
    await expect(db.$write(addFlow(1))).rejects.toThrow("already ended");
    expect(await flows()).toBe(0);
  });
});

test.runIf(process.env.TEST_DATABASE_URL)(
  "a connection lost before the commit is an outage, not a success",
  async () => {
    const failing = world.db.$transaction(async (db) => {
      await db.$write(addFlow(1));
      await db.$write`SELECT pg_terminate_backend(pg_backend_pid())`;
    });
    expect(outageOf(await errorOf(failing))).toBe("unavailable");
    expect(await flows()).toBe(0);
  },
);
