import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, uniqueWord } from "./harness";
import { openLive } from "./harness/pages";

const NEW_PASSWORD = "una altra contrasenya";

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

test("a new password closes the other device's tab, and its owner takes their data and leaves", async ({
  newPerson,
  newVisitor,
}) => {
  const [marta, bar] = [await newPerson(PHONE), await newVisitor()];
  await bar.page.goto("/inbox");
  await signIn(bar.page, marta.email, marta.password);
  await expect(bar.page.locator("[data-connection=live]")).toBeAttached();
  bar.tolerate(/status of 401/);
  // This one is polled, and so can be on its way when her own session ends.
  marta.tolerate(/status of 401.*household\.mine/);

  const { page } = marta;
  await openLive(page, "/inbox");
  await page.getByRole("button", { name: "Account and settings" }).click();
  await page.getByRole("link", { name: "Your account" }).click();
  await page.getByLabel("Your name").fill("Marta <b>Puig</b>");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("That isn't your current password.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Current password").fill(marta.password);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Password changed.")).toBeVisible();
  await expect(bar.page).toHaveURL(/sign-in/);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const file = await readFile(await (await download).path(), "utf8");
  expect(JSON.parse(file)).toMatchObject({
    account: { name: "Marta <b>Puig</b>" },
    club: { club: { id: marta.clubId } },
  });
  expect(file).not.toContain("argon2");

  await page.getByRole("button", { name: "Delete my account" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("E-mail address").fill(marta.email.toUpperCase());
  await dialog.getByLabel("Current password").fill(NEW_PASSWORD);
  await dialog.getByRole("button", { name: "Delete for good" }).click();
  await expect(page).toHaveURL("/welcome");
  await signIn(bar.page, marta.email, NEW_PASSWORD);
  await expect(bar.page.getByText("don’t go together")).toBeVisible();
});

test("a lost password is reset by a mailed link, which then is no good", async ({ newVisitor, neighbours }) => {
  const pau = await newVisitor({ ...PHONE, locale: "es" });
  await pau.signUp();
  await pau.context.clearCookies();
  const { page } = pau;
  await page.goto("/sign-in");
  await page.getByRole("link", { name: "¿Has olvidado la contraseña?" }).click();
  await expect(page).toHaveURL("/reset");
  await page.getByRole("textbox").fill(pau.email);
  await page.getByRole("button", { name: "Enviarme un enlace" }).click();
  await expect(page.getByRole("status")).toContainText("ya va de camino");
  await expectAccessible(page);
  expect(neighbours.mail.letters.at(-1)).toMatchObject({ to: [pau.email], text: expect.stringContaining("enlace") });

  await page.goto(neighbours.mail.lastLink());
  await page.getByLabel("Contraseña nueva").fill(NEW_PASSWORD);
  await page.getByRole("button", { name: "Guardar y entrar" }).click();
  await expect(page).toHaveURL("/found");
  await page.goto(neighbours.mail.lastLink());
  await expect(page.getByRole("heading", { name: "Este enlace ya no sirve" })).toBeVisible();
});

test("a provider signs a newcomer up, and opens an older account only once linked", async ({
  newVisitor,
  neighbours,
}) => {
  const pau = await newVisitor();
  const { page } = pau;
  const throughProvider = async () => {
    await expect(page.getByLabel("E-mail address")).toBeEnabled();
    await page.getByRole("button", { name: "Continue with Penya" }).click();
  };
  const email = `${uniqueWord().toLowerCase()}@example.com`;
  neighbours.vouchFor({ sub: email, email, name: "Laia Roca" });
  await page.goto("/sign-up");
  expect(await page.content()).not.toContain("s secret");
  await throughProvider();
  await expect(page).toHaveURL("/found");
  expect(await pau.query("account.settings")).toMatchObject({ name: "Laia Roca", email, hasPassword: false });

  await pau.signUp();
  await pau.context.clearCookies();
  neighbours.vouchFor({ sub: pau.id, email: pau.email });
  await page.goto("/account");
  await throughProvider();
  await expect(page.getByText("An account already has that e-mail address.")).toBeVisible();
  await signIn(page, pau.email, pau.password);
  await page.getByRole("link", { name: "Your account" }).click();
  await page.getByRole("button", { name: "Link Penya" }).click();
  await page.getByRole("dialog").getByLabel("Current password").fill(pau.password);
  await page.getByRole("button", { name: "Continue with Penya" }).click();
  await expect(page.getByText("Linked", { exact: true })).toBeVisible();
  await expect(page.getByLabel("Your name")).toBeEnabled();
  await page.getByRole("button", { name: "Sign out everywhere" }).click();
  await expect(page).toHaveURL("/sign-in");
  await throughProvider();
  await expect(page).toHaveURL("/found");
  expect(await pau.get("/api/me")).toMatchObject({ id: pau.id });
});

test("a page runs only its own scripts, and can't be framed", async ({ newVisitor }) => {
  const visitor = await newVisitor();
  const policyOf = async () => (await visitor.page.goto("/sign-in"))?.headers()["content-security-policy"];
  const policy = await policyOf();
  expect(policy).toMatch(/script-src 'nonce-[^']+' 'strict-dynamic';.*frame-ancestors 'none'/);
  expect(await policyOf()).not.toBe(policy);

  visitor.tolerate(/Content Security Policy/);
  const blocked = await visitor.page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)),
    );
    document.body.insertAdjacentHTML("beforeend", `<img alt="" src="data:," onerror="document.title='ran'">`);
    return violation;
  });
  expect(blocked).toBe("script-src-attr");
});
