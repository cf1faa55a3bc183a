import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./harness";
import { fingerOnPack } from "./harness/cards";

const TIERS = ["Bronze", "Silver", "Gold", "Diamond", "Legend"];
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

test("a pack torn half-way by touch holds the same cards after a reload, and they float out rarest last", async ({
  newPerson,
}) => {
  const marta = await newPerson(PHONE);
  const { page } = marta;
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      sessionStorage.setItem("heard", "paper");
      start.apply(this, when);
    };
  });
  const heard = () => page.evaluate(() => sessionStorage.getItem("heard"));
  await page.goto("/ground/list");
  await page.getByRole("link", { name: "Open your welcome pack" }).tap();
  await button(page, "Welcome pack").tap();

  const top = page.getByTestId("pack-top");
  let finger = await fingerOnPack(page);
  const [{ cards }] = (await marta.query("cards.packs")).packs;
  expect(cards).toHaveLength(5);
  await finger.down(0.02);
  await finger.slide(0.15, 0.25);
  await expect(top).toHaveAttribute("data-torn", "18");
  await finger.slide(0.4, 0.5, 0.3);
  await finger.up();
  await expect(top).toHaveAttribute("data-torn", "36");
  const hand = page.getByRole("list", { name: "The pack’s cards" });
  await expect(hand).toHaveCount(0);

  expect(await heard()).toBeNull();
  await marta.command("cards.buyPack");

  await page.reload();
  await page.getByRole("checkbox", { name: "Sound" }).check();
  finger = await fingerOnPack(page);
  await finger.down(0.98);
  await finger.slide(0.8, 0.5, 0.2, 0);
  await finger.up();
  await expect(button(page, "To the album")).toBeVisible();
  const shown = await hand.getByRole("img", { name: /card\./ }).evaluateAll((all) => all.map((one) => one.ariaLabel));
  expect(shown.map((label) => label?.split(".")[0])).toEqual(
    cards.map(({ firstName, lastName, tier }) => `${firstName} ${lastName}, ${TIERS[tier - 1]} card`),
  );
  expect(cards.at(-1).tier).toBe(Math.max(...cards.map(({ tier }) => tier)));
  await expectAccessible(page);

  expect(await heard()).toBe("paper");

  // The next is begun with a mouse and finished by the button.
  await button(page, "Next pack").tap();
  await top.hover({ position: { x: 80, y: 100 } });
  await page.mouse.down();
  await page.mouse.move(PHONE.viewport.width / 2, 200, { steps: 3 });
  await page.mouse.up();
  await expect(top).toHaveAttribute("data-torn", "36");
  await button(page, "Tear it for me").tap();
  await button(page, "To the album").tap();
  await expect(page.getByRole("heading", { name: "Your squad (20)" })).toBeVisible();
  const { players, faces } = await marta.query("cards.album");
  expect(players.flatMap((player) => player.cards).length + faces.length).toBe(30);
  expect((await marta.query("cards.packs")).waiting).toBe(0);
});

test("without motion or gesture, in Spanish: open, buy, fuse, invite, register and recycle", async ({
  newPerson,
  server,
}) => {
  const jordi = await newPerson({ locale: "es", reducedMotion: "reduce", colorScheme: "dark" });
  const { page, clubId } = jordi;
  await server.sql(`UPDATE "Player" SET experience = 30 WHERE "clubId" = $1`, [clubId]);
  await server.sql(`INSERT INTO "Building" ("groundId", kind, x, y, level) VALUES ($1, 'fanzone', 0, 0, 1)`, [clubId]);

  await page.goto("/ground/packs");
  await button(page, "Sobre de bienvenida").click();
  await expect(button(page, "Ábremelo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Al álbum")).toBeFocused();
  const [{ cards }] = (await jordi.query("cards.packs")).packs;
  await page.keyboard.press("Escape");
  await button(page, "Comprar un sobre por 300 de oro").click();
  await button(page, "Me lo llevo").click();
  await button(page, "Ábremelo").click();
  await button(page, "Cerrar").click();
  await expect(button(page, "Comprar un sobre por 450 de oro")).toBeVisible();
  await expect(page.getByText("Solo quedan envoltorios")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Álbum" }).click();
  const star = cards.find(({ guaranteed }) => guaranteed);
  const starName = `${star.firstName} ${star.lastName}`;
  await page.getByRole("radio", { name: /Listos/ }).check();
  await button(page, `Fusionar a ${starName} en Plata`).click();
  await button(page, "Fusionar").click();
  await expect(page.getByText(`¡${starName} ya es Plata!`)).toBeVisible();
  await button(page, "Volver al álbum").click();

  await page.getByRole("radio", { name: "Todos" }).check();
  await expect(page.getByRole("img", { name: `${starName}, cromo de Plata` })).toBeVisible();
  await expectAccessible(page);
  // Whatever his tier, this one signs for nothing.
  const face = cards.find(({ isNew }) => isNew);
  await server.sql(`UPDATE "Card" SET face = face || '{"asks": 0}' WHERE id = $1`, [face.id]);
  const faceCard = page.getByRole("button", { name: `${face.firstName} ${face.lastName}, cromo` });
  await faceCard.click();
  await button(page, "Traerlo a prueba").click();
  await expect(page.getByRole("heading", { name: "Tu plantilla (21)" })).toBeVisible();
  await faceCard.click();
  await button(page, "Ver su perfil y hacerle ficha").click();
  await button(page, "Hacerle ficha").click();
  await expect
    .poll(async () => (await jordi.query("squad.players")).players.find(({ id }) => id === face.id).onTrial)
    .toBe(false);

  await server.sql(
    `INSERT INTO "Card" (id, "clubId", tier, "playerId") SELECT $1 || n, $1, 1, $2 FROM generate_series(1, 30) n`,
    [clubId, star.playerId],
  );
  await page.setViewportSize(PHONE.viewport);
  await page.goto("/ground/album/recycle");
  await button(page, "Todos los de Bronce").click();
  await expectAccessible(page);
  await button(page, "Reciclar").click();
  await expect(page.getByText("Un cromo reciclado no vuelve.")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Reciclar" }).click();
  await expect(page.getByRole("link", { name: "Un sobre por abrir" })).toBeVisible();
});
