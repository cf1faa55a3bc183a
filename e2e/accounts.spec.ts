import type { Page, WebSocketRoute } from "@playwright/test";
import { expect, PHONE, test, uniqueWord, type Person } from "./harness";
import { expectAccessibleInBothThemes, openLive } from "./harness/pages";

const path = (expected: string) => (url: URL) => url.pathname === expected;

async function fillSignUp({ page, name, email, password }: Person) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password").fill(password);
}

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}

async function openTab(page: Page, name: string) {
  await expect(page.getByRole("tabpanel").getByRole("button").last()).toBeEnabled();
  await page.getByRole("tab", { name }).click();
}

test("a visitor signs up, founds a club in four tabs and finds the founding gift in the ledger", async ({
  newVisitor,
}) => {
  const marta = await newVisitor();
  const { page } = marta;
  const clubName = `<script>alert(1)</script> ${uniqueWord()}`;
  await page.goto("/");
  await expect(page).toHaveURL(path("/welcome"));
  await page.getByRole("link", { name: "Found your club" }).first().click();
  await fillSignUp(marta);
  await page.getByRole("button", { name: "Sign up" }).click();
  await expect(page).toHaveURL(path("/found"));
  await page.goto("/");
  await expect(page).toHaveURL(path("/found"));

  await expect(page.getByRole("tab")).toHaveText(["Manager", "Club", "Kit", "Summary"]);
  await expect(page.getByLabel("Manager’s name")).toHaveValue(marta.name);
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await page.getByLabel("Club name").fill(clubName);
  await openTab(page, "Kit");
  const choices = { Pattern: "Sash", Shirt: "Pink", "Second colour": "Navy", Shorts: "Orange" };
  for (const [part, choice] of Object.entries(choices)) {
    await page.getByRole("group", { name: part }).getByRole("radio", { name: choice }).check();
  }
  await expect(page.getByRole("img", { name: "The kit. Sash: Pink and Navy. Shorts: Orange." })).toBeVisible();
  await openTab(page, "Summary");
  await page.getByRole("button", { name: "Found the club" }).click();

  await expect(page).toHaveURL(path("/club/scene"));
  await page.goto("/");
  await expect(page).toHaveURL(path("/ground"));
  await expect(page.getByRole("banner")).toContainText(clubName);
  expect((await marta.query("club.mine")).kit).toEqual({
    pattern: "sash",
    primary: "pink",
    secondary: "navy",
    shorts: "orange",
  });
  await page.getByRole("link", { name: "Open the ledger" }).click();
  await expect(page.getByRole("row", { name: "Gold" })).toContainText("+1,000");
});

test("a refused sign-up says why beside the field and keeps what was typed", async ({ newPerson, newVisitor }) => {
  const [first, second] = [await newPerson(), await newVisitor()];
  const { page } = second;
  const [email, password] = [page.getByLabel("E-mail address"), page.getByLabel("Password")];
  await page.goto("/sign-up");
  await fillSignUp(second);
  await password.fill("short");
  await password.press("Enter");
  await expect(password).toHaveAccessibleDescription("Use at least 8 characters.");

  await password.fill(second.password);
  await email.fill(` ${first.email.toUpperCase()} `);
  await password.press("Enter");
  await expect(email).toHaveAccessibleDescription(/already an account/);
  await expect(email).toBeFocused();
  await expect(page.getByLabel("Your name")).toHaveValue(second.name);
  await expect(password).toHaveValue(second.password);
  await expectAccessibleInBothThemes(page);
});

test("a club name that is taken is flagged while typing, and founding leads back to it", async ({
  newPerson,
  newVisitor,
}) => {
  const [first, second] = [await newPerson(), await newVisitor()];
  const { page } = second;
  await second.signUp();
  await page.goto("/found");
  await openTab(page, "Club");
  await page.getByLabel("Town").fill("Sant Roc");
  await page.getByLabel("Club name").fill(first.clubName.toUpperCase());
  await expect(page.getByLabel("Club name")).toHaveAccessibleDescription(/Another club has that name/);

  await openTab(page, "Summary");
  await page.getByRole("button", { name: "Found the club" }).click();
  await expect(page.getByLabel("Club name")).toHaveAccessibleDescription(/already called/);
  await expect(page.getByLabel("Club name")).toBeFocused();
  await expect(page.getByLabel("Town")).toHaveValue("Sant Roc");
});

test("a link survives signing up and founding, all done by keyboard", async ({ newVisitor }) => {
  const { page, name, email, password } = await newVisitor();
  const { keyboard } = page;
  await page.goto("/inbox");
  await page.getByRole("link", { name: "Sign up" }).press("Enter");
  await expect(page.getByLabel("Your name")).toBeEnabled();
  await page.getByLabel("Your name").focus();
  await keyboard.type(name);
  for (const typed of [email, password]) {
    await keyboard.press("Tab");
    await keyboard.type(typed);
  }
  await keyboard.press("Enter");

  await expect(page.getByLabel("Manager’s name")).toBeEnabled();
  await page.getByLabel("Manager’s name").press("Enter");
  await expect(page.getByRole("tab", { name: "Club" })).toBeFocused();
  await keyboard.press("End");
  await page.getByRole("button", { name: "Found the club" }).press("Enter");
  await expect(page).toHaveURL(path("/inbox"));

  await expect(page.locator("[data-connection=live]")).toBeAttached();
  await keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the page" })).toBeInViewport();
  await keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
});

test("signing out shuts the pages, and signing in returns to the one that was asked for", async ({ newPerson }) => {
  const marta = await newPerson();
  const { page } = marta;
  marta.tolerate(/401/);
  await openLive(page, "/inbox");
  await page.getByRole("button", { name: "Account and settings" }).click();
  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page).toHaveURL(path("/welcome"));

  for (const shut of ["/found", "/inbox", "/alliance", "/alliance/members", "/alliance/any", "/club/ledger"]) {
    await page.goto(shut);
    await expect(page).toHaveURL(path("/sign-in"));
  }
  await signIn(page, marta.email, "not the password");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/don’t go together/);
  await signIn(page, marta.email, marta.password);
  await expect(page).toHaveURL(path("/club/ledger"));
});

test("signing in never leads off the site", async ({ newPerson }) => {
  const { context } = await newPerson();
  const reply = await context.request.get("/sign-in", { params: { next: "/.//elsewhere.invalid" }, maxRedirects: 0 });
  expect(reply.headers().location).toBe("/");
});

test("language and theme follow the browser until they are chosen, and then stay", async ({ newVisitor }) => {
  const { page } = await newVisitor({ locale: "es-ES", colorScheme: "dark" });
  const [night, day] = ["rgb(22, 27, 41)", "rgb(246, 234, 208)"];
  await page.goto("/sign-in");
  await expect(page.getByLabel("Contraseña")).toBeEnabled();
  await expect(page.locator("body")).toHaveCSS("background-color", night);
  await page.getByLabel("Correo electrónico").fill("a medias");

  await page.getByRole("radio", { name: "Claro" }).check();
  await page.getByRole("radio", { name: "English" }).click();
  await expect(page.getByLabel("E-mail address")).toHaveValue("a medias");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("body")).toHaveCSS("background-color", day);
});

test("the top bar says when the connection is lost, until it is back", async ({ newPerson }) => {
  const { page } = await newPerson();
  const lines: WebSocketRoute[] = [];
  let outage = Promise.resolve();
  let mend = () => {};
  await page.routeWebSocket(/socket\.io/, async (socket) => {
    lines.push(socket);
    await outage;
    socket.connectToServer();
  });
  await openLive(page, "/inbox");
  outage = new Promise((resolve) => (mend = resolve));
  await lines[0]?.close();
  await expect(page.getByText("No connection")).toBeVisible();
  mend();
  await expect(page.getByText("No connection")).toBeHidden();
});

test("every page on the way in is accessible on a phone, in Spanish, by day and by night", async ({ newVisitor }) => {
  const marta = await newVisitor({ ...PHONE, locale: "es-ES" });
  const { page } = marta;
  marta.tolerate(/404/);
  async function visit(address: string, heading: string) {
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toContainText(heading);
    await expectAccessibleInBothThemes(page);
  }

  await visit("/welcome", "Solo se puede subir");
  await visit("/sign-up", "El puesto es tuyo");
  await visit("/sign-in", "Buenas, míster");
  await visit("/nowhere", "Por encima de la valla");
  await marta.signUp();
  await visit("/found", "Funda tu club");
  for (const tab of ["Club", "Equipación", "Resumen"]) {
    await openTab(page, tab);
    await expectAccessibleInBothThemes(page);
  }
  await marta.foundClub(uniqueWord(40));
  await visit("/inbox", "Buzón");
  await visit("/club/ledger", "Cuentas");
  await expect(page.locator("[data-connection=live]")).toBeAttached();
  await page.getByRole("button", { name: "Cuenta y ajustes" }).click();
  await expect(page.getByRole("dialog")).toContainText(marta.name);
  await expectAccessibleInBothThemes(page);
});
