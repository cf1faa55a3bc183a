import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, type Person } from "./harness";
import { asRivals } from "./harness/duels";

const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name });

/** Every reply about a duel, and every socket message, that reaches this browser from now on. */
function overhear({ page }: Person) {
  const heard: Promise<string>[] = [];
  page.on("response", (reply) => {
    if (reply.url().includes("duel") && !reply.url().includes("/_next/")) heard.push(reply.text().catch(() => ""));
  });
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  );
  return async () => (await Promise.all(heard)).join();
}

test("a defender answers the alert, both coach live, and the loser is looted and shielded", async ({
  newPerson,
  server,
}) => {
  const [attacker, defender] = [await newPerson(), await newPerson({ ...PHONE, locale: "es" })];
  await asRivals(server, attacker, defender);
  // So unequal that the attacker wins.
  await server.sql(
    `UPDATE "Player" SET attributes = array_fill(CASE "clubId" WHEN $1 THEN 20 ELSE 8 END, ARRAY[cardinality(attributes)])
     WHERE "clubId" IN ($1, $2)`,
    [attacker.clubId, defender.clubId],
  );
  const rule = { conditions: [{ type: "minute", from: 2 }], action: { type: "instruction", set: { wasteTime: true } } };
  await defender.command("match.saveGhostBoard", { rules: [rule] });
  const [away, home, heard] = [attacker.page, defender.page, overhear(attacker)];
  const { gold } = await attacker.query("ground.stock");

  await test.step("the alert finds him on another page", async () => {
    await Promise.all([away.goto("/world/duels"), home.goto("/inbox")]);
    await expect(away.getByText("No duels yet")).toBeVisible();
    await home.locator("[data-connection=live]").waitFor({ state: "attached" });
    await attacker.command("ladder.challenge", { clubId: defender.clubId });
    const alert = home.getByRole("alert").filter({ hasText: `¡${attacker.clubName} te reta!` });
    await alert.filter({ hasText: "taquilla doble" }).getByRole("button", { name: "Tomar el mando" }).click();
    await away.getByRole("main").getByRole("link", { name: defender.clubName }).click();
    await button(away, "Take control").click();
    await expect(away.getByText("Their coach is on the touchline")).toBeVisible();
    await expect(home.getByText("Su entrenador está en la banda")).toBeVisible();
  });

  await test.step("each sees what the other calls", async () => {
    await button(away, /^High Press/).click();
    await expect(home.getByRole("log")).toContainText("¡A presionar arriba!");
    // On a slow machine the pause before the kick-off may have run out by now.
    await button(away, /^(Ready|Live)/).dispatchEvent("click");
    await button(home, /^(Listo|En directo)/).dispatchEvent("click");
    for (const page of [away, home]) await expect(page.getByRole("timer").first()).not.toHaveText("0:00");
    await home.reload();
    await expect(button(home, "Táctica")).toBeVisible();
    await expectAccessible(home);
  });

  await test.step("he changes formation while play goes on", async () => {
    const [{ id: duelId }] = (await defender.query("duel.current")).duels;
    const ordered = async () => {
      const { waitingOrder, situation } = (await defender.query("duel.state", { duelId })).played.standing;
      return (waitingOrder ?? situation.lineup).formation;
    };
    const formation = (await ordered()) === "5-4-1" ? "4-3-3" : "5-4-1";
    await button(home, "Táctica").click();
    await home.getByRole("radio", { name: formation }).check();
    await expectAccessible(home);
    await button(home, "Dar la orden").click();
    await expect(home.getByRole("img", { name: /^El campo/ })).toBeVisible();
    expect(await ordered()).toBe(formation);
    await button(home, "Táctica").click();
    await expect(home.getByRole("radio", { name: formation })).toBeChecked();
    await button(home, "Volver al partido").click();
  });

  await test.step("they agree to skip to the result", async () => {
    await button(away, "Offer to skip to the result").click();
    await away.getByRole("dialog").getByRole("button", { name: "Skip", exact: true }).click();
    await button(home, "Aceptar ir al resultado").click();
    await home.getByRole("dialog").getByRole("button", { name: "Ver el resultado", exact: true }).click();
    await expect(away.getByRole("heading", { name: "The spoils" })).toBeVisible();
  });

  const [{ result }] = (await attacker.query("duel.list")).duels;
  expect(result.loot.gold).toBeGreaterThan(0);
  expect((await attacker.query("ground.stock")).gold).toBe(gold + result.loot.gold);
  await expect(away.locator("dl > div", { hasText: "Loot won" })).toContainText(String(result.loot.gold));
  await expect(home.locator("dl > div", { hasText: "Taquilla" })).toContainText(/200.*Doble/);
  await expect(home.locator("dl > div", { hasText: "Campo en mantenimiento" })).toContainText(
    `${result.shieldHours} horas`,
  );
  await expect(home.getByText("El rival nunca la ve")).toBeVisible();
  await expectAccessible(home);
  await button(away, /^Replay the goal/)
    .first()
    .click();
  await expect(away.getByRole("img", { name: "The pitch, showing the goal again." })).toBeVisible();

  await test.step("the replay jumps to a goal, and the score follows it", async () => {
    await button(home, "Ver el resumen").click();
    const replay = home.getByRole("dialog");
    await expect(replay.getByText(/^Jugada \d+ de/)).toBeVisible();
    const lastGoal = replay.getByRole("button", { name: /, gol$/ }).last();
    await lastGoal.click();
    await expect(lastGoal).toHaveAttribute("aria-current", "true");
    await replay.getByRole("button", { name: "Pausa" }).click();
    await expect(replay.getByRole("heading", { level: 1 })).toContainText(
      new RegExp(`\\b(${result.score.away - 1}|${result.score.away})\\b`),
    );
    await expectAccessible(home);
    await home.keyboard.press("Escape");
  });

  await home.getByRole("link", { name: "Todos tus duelos" }).click();
  await expect(home.getByText("El campo sigue en mantenimiento")).toBeVisible();
  await expectAccessible(home);
  const again = await attacker.context.request.post("/api/commands/ladder.challenge", {
    data: { clubId: defender.clubId },
  });
  expect((await again.json()).error.code).toBe("truce.shield");
  expect(await heard()).toContain('"frames"');
  expect(await heard()).not.toMatch(/\\?"(seed|dice|checkpoint|conditions)\\?":[["\d]|"type\\?":\\?"ghostRule/);
});
