import { expect, inject, test } from "vitest";
import { OFFER_LIFE } from "@/lib/trading/rules/market/balance";
import { withConnection } from "@/server/database/connection";
import { sealed } from "@/test/market";
import { useWorld } from "@/test/world";
import { holdInquest } from "./inquest";

const world = useWorld({ withoutCareers: true });

test("the inquest passes a sound world, and names whatever was lost, done twice or left undone", async () => {
  const [ana, bru] = [await world.club(), await world.club()];
  const told = { letters: ["Bon dia"], offers: [ana.clubId] };
  const inquest = (more = {}) =>
    withConnection(inject("databaseUrl"), (client) => holdInquest(client, { ...told, ...more }));
  const write = () => ana.do("mail.send", { clubId: bru.clubId, text: "Bon dia" });
  await write();
  await sealed(ana, { giveAmount: 1, askAmount: 1 });
  expect(await inquest()).toEqual([`Offers handed back, ${ana.clubId}: 1 too few`]);

  world.pass(OFFER_LIFE);
  await world.runJobs();
  expect(await inquest()).toEqual([]);
  expect(await inquest({ letters: ["Bon dia", "Adéu"], offers: [] })).toEqual([
    "Letters stored, Adéu: 1 too few",
    `Offers put in escrow, ${ana.clubId}: 1 too many`,
    `Offers handed back, ${ana.clubId}: 1 too many`,
  ]);

  await write();
  await world.db.job.updateMany({ where: { name: "game.tidy" }, data: { name: "rankings.update" } });
  await world.db.job.updateMany({
    where: { name: "ladder.turnSeason" },
    data: { setAsideAt: new Date(), lastError: "No ball" },
  });
  expect(await inquest()).toEqual([
    "Letters stored, Bon dia: 1 too many",
    "Jobs waiting, rankings.update: 1 too many",
    "Jobs waiting, game.tidy: 1 too few",
    "ladder.turnSeason was set aside: No ball",
  ]);
});
