import { expect, test } from "vitest";
import { DAY } from "@/lib/platform/rules/time";
import { enlist, foundAlliance, roleOf } from "@/test/alliance";
import { live } from "@/test/computers";
import { callApi } from "@/test/http";
import { sealed } from "@/test/market";
import { atHome, giveSupporters, marchOn } from "@/test/supporters";
import { endProtection } from "@/test/truce";
import { PASSWORD, useWorld } from "@/test/world";

const world = useWorld();

test("a Jarl who deletes the account is succeeded at once, and others get back all that was with him", async () => {
  const [jarl, thane, rival] = [await world.club("CE Adéu"), await world.club(), await world.club()];
  await foundAlliance(jarl);
  await enlist(jarl, thane, "thane");
  await endProtection(world);
  await marchOn(world, thane, jarl.clubId, { stewards: 3 }, "reinforce");
  const { corn } = await rival.ask("ground.stock");
  await sealed(rival, { audience: "club", targetId: jarl.clubId });
  await sealed(jarl);
  await jarl.do("ground.build", { kind: "fanzone", x: 2, y: 2 });
  await jarl.do("mail.send", { clubId: rival.clubId, text: "Adéu" }, "a key");
  const { tableId } = await jarl.do("table.open", { private: true });
  for (const guest of [thane, rival]) await guest.do("table.join", { tableId });
  for (const [sender, target] of [
    [rival, jarl],
    [jarl, rival],
  ]) {
    await giveSupporters(world, sender, { regulars: 10 });
    await sender.do("march.send", { toSiteId: target.clubId, mission: "attack", troops: { regulars: 10 } });
  }
  expect(await jarl.ask("account.export")).toMatchObject({
    account: { email: jarl.email },
    written: { mail: [{ from: "CE Adéu", text: "Adéu" }], statements: [] },
    offers: expect.any(Object),
    trades: expect.any(Object),
  });
  await rival.do("alliance.apply", { allianceId: (await jarl.ask("account.me")).alliance.id, note: "Hola" });
  expect((await rival.ask("account.export")).written).toMatchObject({ applications: [{ text: "Hola" }] });

  const leave = (email: string, current: string) => jarl.do("account.delete", { email, current });
  await expect(leave(thane.email, PASSWORD)).rejects.toMatchObject({ code: "account.notOwnEmail" });
  await expect(leave(jarl.email, "a guess")).rejects.toMatchObject({ code: "account.wrongPassword" });
  await leave(jarl.email, PASSWORD);
  expect(await world.db.receipt.count({ where: { owner: jarl.accountId } })).toBe(0);
  expect(await roleOf(thane)).toBe("jarl");
  expect((await callApi(world, jarl, "/api/me")).status).toBe(401);
  expect((await rival.ask("ground.stock")).corn).toBeGreaterThanOrEqual(corn);
  expect(
    await world.db.ledgerBalance.findMany({ where: { account: { contains: jarl.clubId }, amount: { gt: 0 } } }),
  ).toEqual([]);

  await live(world, DAY);
  expect([await atHome(world, thane), await atHome(world, rival)]).toEqual([{ stewards: 3 }, { regulars: 10 }]);
  expect(await world.db.job.findMany({ where: { attempts: { gt: 0 } } })).toEqual([]);
  for (const { name, input } of world.runtime.game.queries) {
    if (input.safeParse({}).success)
      await thane.ask(name).catch((error) => expect(error.status, name).toBeLessThan(500));
  }
  await world.club("CE Adéu");
});
