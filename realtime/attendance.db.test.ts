/** @module-tag both */
import { beforeEach, expect, test } from "vitest";
import { onlineAmong, presenceChanged, recordPresence, renewLease } from "@/lib/clubs";
import { defineHandler } from "@/lib/platform";
import { SECOND } from "@/lib/platform/rules/time";
import { stopServices } from "@/test/services";
import { openSidecar } from "@/test/sockets";
import { useWorld } from "@/test/world";

let changes = [];
beforeEach(() => void (changes = []));
const world = useWorld({
  withoutCareers: true,
  extra: { handlers: [defineHandler(presenceChanged, async (_context, change) => void changes.push(change))] },
});
const arrived = ({ clubId }) => ({ arrived: [clubId], left: [] });
const left = ({ clubId }) => ({ arrived: [], left: [clubId] });

test("a club is online from its first socket to its last, across sidecars, and until they stop", async () => {
  const club = await world.club();
  const [one, other] = [await openSidecar(world.runtime), await openSidecar(await world.start())];
  const tabs = [await one(club), await one(club), await other(club)];
  await expect.poll(() => world.db.presence.count()).toBe(2);
  tabs[0].socket.close();
  tabs[2].socket.close();
  await expect.poll(() => world.db.presence.count()).toBe(1);
  expect(changes).toEqual([arrived(club)]);
  tabs[1].socket.close();
  await expect.poll(() => changes).toEqual([arrived(club), left(club)]);

  await one(club);
  await expect.poll(() => onlineAmong(world.db, [club.clubId, "nobody"])).toEqual(new Set([club.clubId]));
  await stopServices();
  expect([changes.at(-1), await world.db.sidecar.count()]).toEqual([left(club), 0]);
});

test("a crashed sidecar's clubs go offline when its lease lapses, unless they are back on another", async () => {
  const [gone, back] = [await world.club(), await world.club()];
  await renewLease(world.runtime, "crashed");
  await recordPresence(world.runtime, "crashed", { here: [gone.clubId, back.clubId], gone: [] });
  world.pass(30 * SECOND);
  await (
    await openSidecar(world.runtime)
  )(back);
  await expect.poll(() => world.db.presence.count()).toBe(3);
  world.pass(1);
  await openSidecar(world.runtime);
  expect(changes.slice(1)).toEqual([left(gone)]);
  expect(await renewLease(world.runtime, "crashed")).toBe("new");
});
