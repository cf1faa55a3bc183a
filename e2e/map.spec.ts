import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./harness";

// Half a minute of building takes half a second, and a drill half a minute.
test.use({ settings: { WORLD_SPEED: "60" } });

interface Point {
  x: number;
  y: number;
}

const TILE = 32;
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** The canvas says which part of the world it shows. */
async function viewOf(page: Page) {
  const [left = 0, top = 0, zoom = 0] = ((await page.locator("[data-view]").getAttribute("data-view")) ?? "")
    .split(" ")
    .map(Number);
  return { left, top, zoom };
}

async function onScreen(page: Page, column: number, row: number): Promise<Point> {
  const [{ left, top, zoom }, box] = [await viewOf(page), await page.getByRole("application").boundingBox()];
  return { x: (box?.x ?? 0) + (column * TILE - left) * zoom, y: (box?.y ?? 0) + (row * TILE - top) * zoom };
}

async function mouseDrag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** Where the top of each footballer's head is, for those on the screen. */
function headsOf(page: Page) {
  return page.locator("[data-footballer]").evaluateAll((pins) =>
    pins
      .filter((pin) => getComputedStyle(pin).visibility === "visible")
      .map((pin) => ({
        id: pin.getAttribute("data-footballer"),
        x: pin.getBoundingClientRect().x,
        y: pin.getBoundingClientRect().y,
      })),
  );
}

/** Blows the whistle, and returns the man nearest the middle of the screen. */
async function lineUp(page: Page) {
  await button(page, "Whistle").click();
  const isOneRow = (heads: Point[]) => heads.length > 10 && heads.every(({ y }) => y === heads[0]?.y);
  await expect.poll(async () => isOneRow(await headsOf(page)), { timeout: 25_000 }).toBe(true);
  const off = ({ x }: Point) => Math.abs(x - (page.viewportSize()?.width ?? 0) / 2);
  const man = (await headsOf(page)).reduce((best, head) => (off(head) < off(best) ? head : best));
  return { ...man, y: man.y + 17 * (await viewOf(page)).zoom };
}

test("with a mouse and keys a coach looks round, collects, builds, lays tiles and sets a drill", async ({
  newPerson,
}) => {
  const ana = await newPerson({ viewport: { width: 1280, height: 900 } });
  const { page } = ana;
  const standing = async (wanted: string) =>
    (await ana.query("ground.mine")).buildings.find(({ kind }: { kind: string }) => kind === wanted);
  await page.goto("/ground");
  const opening = await viewOf(page);

  await mouseDrag(page, await onScreen(page, 8, 27), await onScreen(page, 10, 27));
  await expect.poll(() => viewOf(page)).toEqual({ ...opening, left: opening.left - 2 * TILE });
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => viewOf(page)).toEqual(opening);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await viewOf(page)).zoom).toBe(2);
  await page.keyboard.press("-");
  await expect.poll(async () => (await viewOf(page)).zoom).toBe(1);
  await page.reload();

  await page.getByRole("application").press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Stadium" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("application").press("ArrowDown");

  await button(page, /^Collect .* gold: Shop$/).click();
  await expect.poll(async () => (await ana.query("ground.stock")).gold).toBeGreaterThan(1500);
  await expectAccessible(page);

  await button(page, "Build").click();
  await button(page, "Choose a spot: Gym").click();
  const tray = page.getByRole("region", { name: "Gym" });
  const free = await onScreen(page, 8, 18);
  await page.mouse.click(free.x, free.y);
  await expect(tray).toContainText("That spot is free. Column 7, row 17");
  await mouseDrag(page, free, await onScreen(page, 12.3, 21.8));
  await expect(tray).toContainText("Another building stands there. Column 11, row 21");
  await expect(button(page, "Build here")).toBeDisabled();
  await mouseDrag(page, await onScreen(page, 12, 22), await onScreen(page, 8, 22));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect.poll(() => standing("gym")).toMatchObject({ x: 5, y: 20, level: 1 });

  await button(page, "Lay tiles").click();
  await mouseDrag(page, await onScreen(page, 5.5, 24.5), await onScreen(page, 10.5, 24.5));
  await expect(button(page, /^Lay 6 tiles/)).toBeVisible();
  await page.keyboard.press("Space");
  await button(page, /^Lay 7 tiles/).click();
  await expect
    .poll(async () => (await ana.query("ground.mine")).tiles.slice(24 * 40 + 4, 24 * 40 + 12))
    .toBe("02222223");
  await button(page, "Done").click();

  const man = await lineUp(page);
  await page.getByRole("application").press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(button(page, "Train")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("application")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.mouse.click(man.x, man.y);
  await expect(page.getByText("hold for orders")).toBeVisible();
  await expect(button(page, "Train")).toBeHidden();
  await page.mouse.down();
  await expect(button(page, "Train")).toBeVisible();
  await page.mouse.up();
  await button(page, "Train").click();
  const glint = page.locator(`[data-footballer="${man.id}"]`).getByRole("button", { name: /^A chance for/ });
  // He is running to the gym, so the glint won't keep still for a click.
  await expect(glint).toBeVisible({ timeout: 25_000 });
  await glint.press("Enter");
  await expect(button(page, "Without the clock")).toBeVisible();
});

test("with fingers a coach pans, pinches, moves a building and opens a footballer's menu", async ({ newPerson }) => {
  const ana = await newPerson({ ...PHONE, reducedMotion: "reduce" });
  const { page } = ana;
  const screen = await ana.context.newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  const swipe = async (from: Point[], to: Point[]) => {
    await touch("touchStart", ...from);
    await touch("touchMove", ...to);
    await touch("touchEnd");
  };
  await page.goto("/ground");
  const opening = await viewOf(page);

  const middle = await onScreen(page, 20, 24);
  const apart = (gap: number) => [-gap, gap].map((side) => ({ x: middle.x + side, y: middle.y }));
  await swipe([middle], [{ x: middle.x + 128, y: middle.y - 160 }]);
  await expect.poll(() => viewOf(page)).toEqual({ zoom: 1, left: opening.left - 128, top: opening.top + 160 });

  await touch("touchStart", await onScreen(page, 16, 30.2));
  await expect(button(page, "Move here")).toBeVisible();
  await touch("touchMove", await onScreen(page, 15, 28.2));
  await touch("touchEnd");
  await expect(page.getByRole("region", { name: "Shop" })).toContainText("Column 14, row 27");
  await button(page, "Move here").tap();
  await expect(button(page, "Move here")).toBeHidden();
  expect((await ana.query("ground.mine")).buildings).toContainEqual(
    expect.objectContaining({ kind: "shop", x: 13, y: 26 }),
  );

  await touch("touchStart", await lineUp(page));
  await expect(button(page, "Sprint")).toBeVisible();
  await touch("touchEnd");
  await button(page, "Sprint").tap();
  await expect(page.getByText("Build the Gym first.")).toBeVisible();
  await button(page, "Attributes").tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");

  await swipe(
    apart(110).map(({ x, y }) => ({ x, y: y - 110 })),
    apart(170).map(({ x, y }) => ({ x, y: y - 110 })),
  );
  await expect.poll(async () => (await viewOf(page)).zoom).toBe(2);
});
