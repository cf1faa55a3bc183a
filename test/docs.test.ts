import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const ROOT = path.join(import.meta.dirname, "..");
const read = (file: string) => readFileSync(path.join(ROOT, file), "utf8");
const exists = (file: string) => existsSync(path.join(ROOT, file));
const inDocs = (folder: string) => readdirSync(path.join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PAGES = ["README.md", ...inDocs("docs").filter((file) => file.endsWith(".md"))];

const prose = (page: string) => read(page).replace(/^ *```[^]*?^ *```/gm, "");

/** As GitHub makes them from headings. */
const anchorsOf = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const LINKS = PAGES.flatMap((page) =>
  [...prose(page).matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([text, to, anchor]) => ({
    where: `${page}: ${text.slice(1)}`,
    file: to ? path.posix.join(path.posix.dirname(page), to) : page,
    anchor,
  })),
);

test("every link in the docs leads to a file, and to a heading in it", () => {
  const broken = LINKS.filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(LINKS.length).toBeGreaterThan(100);
  expect(broken.map(({ where }) => where)).toEqual([]);
});

test("every source file or folder that the docs name exists", () => {
  const named = PAGES.flatMap((page) =>
    [...prose(page).matchAll(/`((?:app|components|e2e|lib|messages|prisma|realtime|server|test|tools)\/[\w./()-]+)`/g)]
      // `x` stands for any name.
      .filter(([, file]) => !file.includes("/x."))
      .map(([, file]) => ({ page, file })),
  );
  expect(named.length).toBeGreaterThan(50);
  expect(named.filter(({ file }) => !exists(file))).toEqual([]);
});

test("the worked example quotes the code as it stands", () => {
  const squeezed = (code: string) => code.replace(/\s+/g, " ").trim();
  const excerpts = [...read("docs/adding-a-command.md").matchAll(/^`(\S+)`\n\n```\w+\n([^]*?)^```/gm)];
  expect(excerpts.length).toBeGreaterThan(5);
  for (const [, file, excerpt] of excerpts) {
    for (const piece of excerpt.split("…")) expect(squeezed(read(file)), file).toContain(squeezed(piece));
  }
});
