import type { GameServer } from "@/tools/game-server";
import { expect, type Person } from "../harness";
import { visit } from "./camera";

type NewPerson = (options: { name: string; clubName: string }) => Promise<Person>;

/** Twelve days on which an account comes at `minutes` past its usual hour, stays four, and may give to `taker`. */
async function habit(
  server: GameServer,
  person: Person,
  minutes: number,
  device: string,
  taker?: Person,
  kind = "trade",
) {
  const days = `(SELECT day, now() - day * interval '1 day' + (day * 7 % 5) * interval '2 hours' + ${minutes} * interval '1 minute' AS at
    FROM generate_series(1, 12) day WHERE ${minutes} = 0 OR (day + ${minutes}) % 5 > 0) days`;
  await server.sql(
    `INSERT INTO "Visit" ("accountId", "startedAt", "endedAt", device) SELECT $1, at, at + interval '4 minutes', $2 FROM ${days}`,
    [person.id, device],
  );
  await server.sql(`INSERT INTO "Signal" VALUES ($2, $1, now())`, [person.id, device]);
  await server.sql(
    `UPDATE "Account" SET "createdAt" = now() - interval '13 days' + $2 * interval '4 minutes' WHERE id = $1`,
    [person.id, minutes],
  );
  if (!taker) return;
  await server.sql(
    `INSERT INTO "Benefit" ("fromClubId", "toClubId", kind, amount, at) SELECT $1, $2, $3, 180 + day * 35, at + interval '2 minutes' FROM ${days}`,
    [person.clubId, taker.clubId, kind],
  );
}

/** A club fed by two others, a reported message, and a suspension under appeal. `moderator` has the role already. */
export async function moderation(server: GameServer, moderator: Person, newPerson: NewPerson) {
  const main = await newPerson({ name: "Quim Roig", clubName: "Reial Tramuntana" });
  const first = await newPerson({ name: "Quimet", clubName: "CF Garbí" });
  const second = await newPerson({ name: "Joaquim R.", clubName: "UE Llevant" });
  const { id: allianceId } = await main.command("alliance.found", { name: "Els Quatre Vents", tag: "VENT" });
  await first.command("alliance.apply", { allianceId });
  await main.command("alliance.acceptApplication", { clubId: first.clubId });
  const { id: messageId } = await second.command("mail.send", {
    clubId: main.clubId,
    text: "Cheap gold! Write to me for prices.",
  });
  await main.command("mail.report", { messageId, reason: "spam" });
  await habit(server, main, 0, "laptop");
  await habit(server, first, 6, "laptop", main);
  await habit(server, second, 8, "phone", main, "snatch");
  // A new fingerprint is a new signal, which has the account scored.
  for (const person of [first, second]) {
    await person.context.addCookies([{ name: "banda-print", value: person.id, url: server.url }]);
    await person.get("/api/me");
  }
  const cluster = async () =>
    (await moderator.query("moderation.flags")).flags.find(({ accountIds }) =>
      [main, first, second].every(({ id }) => accountIds.includes(id)),
    );
  await expect.poll(cluster, { timeout: 60_000 }).toBeTruthy();
  const { caseId } = await cluster();
  await visit(moderator.page, { moderation: "/moderation", "moderation-case": `/moderation/cases/${caseId}` });
  const order = {
    caseId,
    outcome: "suspend",
    hours: 72,
    accountIds: [main.id],
    reason: "Two other accounts have fed this club for twelve days.",
  };
  const { rulingIds } = await moderator.command("moderation.rule", order);
  await main.command("moderation.appeal", {
    rulingId: rulingIds[0],
    text: "They are my cousins, who come round after school.",
  });
  const [appeal] = (await moderator.query("moderation.queue", { show: "appeals" })).cases;
  await visit(moderator.page, {
    "moderation-appeal": `/moderation/cases/${appeal.id}`,
    "moderation-log": "/moderation/log",
  });
  await visit(main.page, { standing: "/standing", privacy: "/privacy" });
}
