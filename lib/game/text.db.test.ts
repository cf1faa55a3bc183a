import { describe, expect, test } from "vitest";
import { bareClubs } from "@/test/alliance";
import { PASSWORD, useWorld, type Person } from "@/test/world";

const world = useWorld({ withoutCareers: true });

async function foundClub(fields) {
  const account = await world.account();
  const { id } = await account.do("club.found", { managerName: "Coach", clubName: account.email, ...fields });
  return world.as({ clubId: id }).ask("club.mine");
}

async function withAlliance<Result>(fields, read: (jarl: Person, alliance) => Promise<Result>) {
  const jarl = await world.club();
  await jarl.do("alliance.found", { name: "The Band", tag: "BND", ...fields });
  const result = await read(jarl, (await jarl.ask("alliance.mine")).alliance);
  await jarl.do("alliance.dissolve");
  return result;
}

/** Each writes a text where a person can type it, and reads back what others would be shown. */
const PLACES: [place: string, field: string, max: number, roundTrip: (text: string) => Promise<string>][] = [
  [
    "an account's name",
    "name",
    60,
    async (name) => {
      const email = `${crypto.randomUUID()}@example.org`;
      const { id } = await world.as({}).do("account.create", { name, email, password: PASSWORD });
      return (await world.as({ accountId: id }).ask("club.defaults")).managerName;
    },
  ],
  ["a club's name", "clubName", 40, async (clubName) => (await foundClub({ clubName })).name],
  ["a manager's name", "managerName", 60, async (managerName) => (await foundClub({ managerName })).managerName],
  ["a town", "town", 40, async (town) => (await foundClub({ town })).town],
  ["an alliance's name", "name", 30, (name) => withAlliance({ name }, async (_jarl, alliance) => alliance.name)],
  [
    "an alliance's description",
    "description",
    500,
    (description) => withAlliance({ description }, async (_jarl, alliance) => alliance.description),
  ],
  [
    "a chat message",
    "text",
    300,
    (text) =>
      withAlliance({}, async (jarl) => {
        await jarl.do("alliance.say", { text });
        return (await jarl.ask("alliance.chat")).messages[0].text;
      }),
  ],
  [
    "a circular",
    "text",
    500,
    (text) =>
      withAlliance({}, async (jarl) => {
        await jarl.do("alliance.sendCircular", { text });
        return (await jarl.ask("alliance.circulars")).circulars[0].text;
      }),
  ],
  [
    "a direct message",
    "text",
    1000,
    async (text) => {
      const [from, to] = await bareClubs(world, 2);
      await from.do("mail.send", { clubId: to.clubId, text });
      return (await to.ask("mail.thread", from)).messages[0].text;
    },
  ],
];

describe.each(PLACES)("%s", (_place, field, max, roundTrip) => {
  test("keeps markup, formulas, quotes, other scripts and emoji as text", async () => {
    const texts = ["<script>x</script>", "=1+1", `'); DROP "Club";--`, "{name} 100%\\", "L'Hospitalet·Ç", "\u200Fنادي"];
    for (const text of [...texts, "⚽😀".repeat(max / 2)]) expect(await roundTrip(` ${text} `)).toBe(text);
  });

  test.each([
    ["a NUL", "abc\0", "common.unprintable"],
    ["a right-to-left override", "abc\u202Edef", "common.unprintable"],
    ["half an emoji", "abc\uD83D", "common.unprintable"],
    ["one emoji too many", "😀".repeat(max + 1), "common.tooLong"],
  ])("refuses %s with the reason", async (_what, text, code) => {
    await expect(roundTrip(text)).rejects.toMatchObject({ status: 400, code, params: { field } });
  });
});

test("a name with nothing to see is no name", async () => {
  await expect(foundClub({ clubName: "\u200B\u3164\u2800" })).rejects.toMatchObject({ code: "common.required" });
});

test("Odín, odin and ＯＤＩＮ are one name and one tag", async () => {
  await (await world.club("Odín")).do("alliance.found", { name: "Odín", tag: "Odín" });
  const rival = await world.club();
  for (const twin of [" odin ", "ＯＤＩＮ"]) {
    await expect(world.club(twin)).rejects.toMatchObject({ status: 409, code: "club.nameTaken" });
    const [byName, byTag] = [
      { name: twin, tag: "XX" },
      { name: "Other", tag: twin },
    ];
    await expect(rival.do("alliance.found", byName)).rejects.toMatchObject({ code: "alliance.nameTaken" });
    await expect(rival.do("alliance.found", byTag)).rejects.toMatchObject({ code: "alliance.tagTaken" });
  }
});
