import { expect, test } from "vitest";
import { useWorld, type Person } from "@/test/world";
import { booksSchema } from "../rules/books/books";
import { NEW_FEE_PLAN } from "../rules/books/fees";
import { post } from "../rules/books/finances";

const world = useWorld();

const onStage = async (coach: Person) => (await coach.ask("scene.current")).scene;
const confidence = async ({ clubId }: Person) =>
  (await world.db.career.findUniqueOrThrow({ where: { clubId } })).confidence;

test(
  "an answer sent five times at once counts once, and the story is where it was left after a restart",
  { tags: "race" },
  async () => {
    const coach = await world.club();
    const { key = "", sceneId } = (await onStage(coach)) ?? {};
    expect(sceneId).toBe("welcome");
    await expect(coach.do("scene.choose", { key, choice: "start" })).rejects.toMatchObject({ status: 400 });

    const replies = await Promise.allSettled(
      Array.from({ length: 5 }, () => coach.do("scene.choose", { key, choice: "promise" })),
    );
    expect(replies.map((reply) => (reply.status === "rejected" ? reply.reason.code : "ok")).sort()).toEqual([
      "ok",
      ...Array(4).fill("scene.movedOn"),
    ]);
    expect(await confidence(coach)).toBe(68);

    await world.restart();
    expect(await coach.ask("scene.current")).toMatchObject({
      scene: { sceneId: "firstTalk" },
      finished: { sceneId: "welcome", passages: [{ beat: "start" }, { beat: "promise" }] },
      promises: [{ kind: "promotion" }],
    });
    await coach.do("scene.skip");
    expect(await onStage(coach)).toBeNull();
  },
);

test("the books take a hiring and a waiver, and refuse the rest by name", async () => {
  const [coach, rival] = [await world.club(), await world.club()];
  const before = await coach.ask("books.overview");
  for (let again = 0; again < 2; again++) await coach.do("books.setStaff", { post: "physio", hired: true });
  const { playerId = "", name } = before.fees.find(({ overdue }) => overdue === 0) ?? {};
  await expect(coach.do("books.handleFee", { playerId, action: "waive" })).rejects.toMatchObject({
    code: "books.notLate",
    params: { player: name },
  });
  await expect(rival.do("books.handleFee", { playerId, action: "waive" })).rejects.toMatchObject({ status: 404 });

  const { records } = await world.db.books.findUniqueOrThrow({ where: { clubId: coach.clubId } });
  const books = booksSchema.parse(records);
  const late = { ...books, fees: { ...books.fees, [playerId]: { ...NEW_FEE_PLAN, overdue: 100 } } };
  await world.db.books.update({ where: { clubId: coach.clubId }, data: { records: post(late, "sundries", -600) } });
  await coach.do("books.handleFee", { playerId, action: "waive" });
  const star = { playerId: before.compensations[0]?.playerId ?? "", payer: "club" } as const;
  await expect(coach.do("books.setPayer", star)).rejects.toMatchObject({ code: "books.clubCannotPay" });

  const after = await coach.ask("books.overview");
  expect(after.budget.left).toBe(before.budget.left - 120);
  expect(after.finances).toMatchObject({ balance: -100, margin: before.finances.margin - 50 });
});
