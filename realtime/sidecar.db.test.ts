/** @module-tag both */
import { expect, test } from "vitest";
import { defineNews, EVERYONE, refresh, sessionChanged, transact } from "@/lib/platform";
import { foundAlliance } from "@/test/alliance";
import { buy } from "@/test/purchases";
import { openSidecar } from "@/test/sockets";
import { useWorld } from "@/test/world";

const world = useWorld({ withoutCareers: true });
const gossip = defineNews("gossip").carrying<string>();
const tell = (id: string, news, payload) =>
  transact(world.runtime, [], async (context) => context.tell([id], news, payload));
const sidecar = () => openSidecar({ ...world.runtime, game: { ...world.runtime.game, moves: { buy } } });

test("a visitor's socket and another site's are turned away", async () => {
  const connect = await sidecar();
  await expect(connect()).rejects.toMatchObject({ data: { code: "common.signedOut" } });
  await expect(connect(await world.club(), { origin: "https://elsewhere.example" })).rejects.toThrow("websocket error");
});

test("a client that starts by polling, as one does by default, is held to the same rules and is served", async () => {
  const [connect, club] = [await sidecar(), await world.club()];
  await expect(connect(undefined, {}, ["polling"])).rejects.toMatchObject({ data: { code: "common.signedOut" } });
  await expect(connect(club, { origin: "https://elsewhere.example" }, ["polling"])).rejects.toThrow("xhr poll error");
  const { socket, heard } = await connect(club, {}, ["polling", "websocket"]);
  expect(await socket.emitWithAck("buy", { gold: 1 })).toEqual({ ok: true });
  await expect.poll(() => socket.io.engine.transport.name).toBe("websocket");
  await tell(club.clubId, gossip, "hola");
  await expect.poll(() => heard("gossip")).toEqual(["hola"]);
  const byScriptTag = await fetch(`http://127.0.0.1:${socket.io.opts.port}/socket.io/?EIO=4&transport=polling&j=0`);
  expect(byScriptTag.status).toBe(403);
});

test("a refresh for everyone waits until a page shows its feature, and a client that never says hears it", async () => {
  const [club, connect] = [await world.club(), await sidecar()];
  const [script, page] = [await connect(club), await connect(club)];
  const show = (features: unknown) => page.socket.emitWithAck("showing", { features });
  expect(await show("market")).toMatchObject({ ok: false, error: { field: "features" } });
  await show(["arena", "mark"]);
  const [market, arena] = [{ queries: ["market.board"] }, { queries: ["arena"] }];
  for (const change of [market, market, arena]) await tell(EVERYONE, refresh, change);
  await expect.poll(() => script.heard("refresh")).toEqual([market, market, arena]);
  await expect.poll(() => page.heard("refresh")).toEqual([arena]);
  for (const features of [["market"], ["arena"], ["market"]]) await show(features);
  expect(page.heard("refresh")).toEqual([arena, market]);
});

test("every message is acknowledged, in the order sent, with its result or its reason", async () => {
  const { socket } = await (await sidecar())(await world.club());
  const sent = [
    ["buy", { gold: 900 }],
    ["buy", { gold: 101 }],
    ["buy", { gold: "5" }],
    ["buy", null],
    ["buy"],
    ["toString", {}],
  ];
  const replies = await Promise.all(sent.map((message) => socket.emitWithAck(...message)));
  expect(replies[0]).toEqual({ ok: true });
  expect(replies.slice(1)).toMatchObject(
    ["notEnough", "wrongType", "wrongType", "required", "unknownName"].map((code) => ({
      ok: false,
      error: { code: `common.${code}`, message: expect.any(String) },
    })),
  );
});

test("news of any length arrives whole and in order, and never from a transaction that failed", async () => {
  const club = await world.club();
  const { heard } = await (await sidecar())(club);
  const long = "gol ⚽😀 ".repeat(4000);
  const failing = transact(world.runtime, [], async (context) => {
    context.tell([club.clubId], gossip, "never");
    throw new Error("undone");
  });
  await expect(failing).rejects.toThrow("undone");
  for (const text of [long, "same", "same"]) await tell(club.clubId, gossip, text);
  await expect.poll(() => heard("gossip")).toEqual([long, "same", "same"]);
});

test("a socket opened before its club was founded hears the club's news", async () => {
  const account = await world.account();
  const { heard } = await (await sidecar())(account);
  const { id } = await account.do("club.found", { managerName: "Coach", clubName: "UE Tard" });
  const jarl = world.as({ clubId: id });
  await foundAlliance(jarl);
  await jarl.do("alliance.say", { text: "hola" });
  await expect.poll(() => heard("alliance.message")).toMatchObject([{ text: "hola" }]);
});

test("an ended session can make no move, and its socket is closed", async () => {
  const club = await world.club();
  const { socket } = await (await sidecar())(club);
  await world.db.account.updateMany({ data: { sessionVersion: 2 } });
  expect(await socket.emitWithAck("buy", { gold: 1 })).toMatchObject({ error: { code: "common.signedOut" } });
  await tell(club.accountId, sessionChanged, {});
  await expect.poll(() => socket.connected).toBe(false);
});
