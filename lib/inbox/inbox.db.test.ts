import { expect, test } from "vitest";
import { transact } from "@/lib/platform";
import { DAY } from "@/lib/platform/rules/time";
import { useWorld } from "@/test/world";
import { notify } from "./notify";

const world = useWorld({ withoutCareers: true });
const send = (clubs, alliance: string) =>
  transact(world.runtime, [], (context) =>
    notify(
      context,
      clubs.map(({ clubId }) => clubId),
      { kind: "allianceDissolved", params: { alliance }, href: "/alliance" },
    ),
  );

test("a club marks its own notices as read, one or all, and nobody else's", async () => {
  const [club, other] = [await world.club(), await world.club()];
  for (const name of ["a", "b", "c"]) await send([club, other], name);
  const [newest] = (await club.ask("inbox.list")).notices;
  expect(newest).toMatchObject({ params: { alliance: "c" }, href: "/alliance", read: false });
  await other.do("inbox.markRead", { noticeId: newest.id });
  expect(await club.ask("inbox.unread")).toEqual({ count: 3 });
  await club.do("inbox.markRead", { noticeId: newest.id });
  expect(await club.ask("inbox.unread")).toEqual({ count: 2 });
  await club.do("inbox.markRead");
  expect([await club.ask("inbox.unread"), await other.ask("inbox.unread")]).toEqual([{ count: 0 }, { count: 3 }]);
});

test("a new notice clears away those over 30 days old", async () => {
  const club = await world.club();
  await send([club], "old");
  world.pass(30 * DAY + 1);
  await send([club], "new");
  expect((await club.ask("inbox.list")).notices).toMatchObject([{ params: { alliance: "new" } }]);
});
