import { example } from "@/test/example";
import { expect, test, uniqueWord, type Person } from "./harness";
import { allianceOf } from "./harness/alliance";
import { pageAddresses } from "./harness/routes";

test.skip(Boolean(process.env.E2E_BASE_URL), "It gives roles through the game's database.");

const THANES = ["thane", "jarl"];
const OFFICERS = ["hirdman", ...THANES];
const MEMBERS = ["karl", ...OFFICERS];
const CLUBS = ["stranger", "moderator", ...MEMBERS];
/** The operator has founded no club. */
const SIGNED_IN = ["operator", ...CLUBS];
const EVERYONE = ["visitor", "banned", ...SIGNED_IN];

/** Who each access rule must let in, by its words in the API document. */
const RULES = {
  anyone: EVERYONE,
  "anyone signed in, even if suspended or banned": ["banned", ...SIGNED_IN],
  "anyone signed in": SIGNED_IN,
  "a club": CLUBS,
  "a club seated at a table": [],
  "a member of an alliance": MEMBERS,
  "a member of an alliance, of rank karl or higher": MEMBERS,
  "a member of an alliance, of rank hirdman or higher": OFFICERS,
  "a member of an alliance, of rank thane or higher": THANES,
  "a member of an alliance, of rank jarl or higher": ["jarl"],
  "a moderator or an operator": ["moderator", "operator"],
  "an operator": ["operator"],
};

/** Nothing may be wider open than this, whatever rule it names. The first match counts. */
const CEILINGS: [RegExp, string[]][] = [
  [/^account\.(create|askForReset|resetPassword|link)$/, EVERYONE],
  [
    /^(account\.(?!edit|me|claim|unlink)|moderation\.(appeal|standing)$|household\.mine|fairPlay\.visits)/,
    ["banned", ...SIGNED_IN],
  ],
  [/^operator\./, ["operator"]],
  [/^moderation\.(?!report$)/, ["moderator", "operator"]],
  [/./, SIGNED_IN],
];

const TURNED_AWAY =
  /^(common\.(signedOut|banned|noClub)|account\.not(Moderator|Operator)|alliance\.(notMember|rankTooLow)|table\.notSeated)$/;

/** These change who someone is, so they wait until the rest have been called. */
const LAST = [
  "alliance.leave",
  "alliance.dissolve",
  "alliance.found",
  "table.open",
  "table.quickMatch",
  "club.found",
  "account.signOutEverywhere",
];

/** Where the plainest input that a schema allows is still refused, which would hide the access rule. */
const FIELDS = { email: "nobody@example.com", jobId: "1" };
const inputsWith = (lineup: object) => ({
  "match.order": { matchId: "none", step: 0, order: lineup },
  "duel.order": { duelId: "none", order: lineup },
  "account.create": { name: "Pau", email: `${uniqueWord()}@example.com`, password: "a long password" },
  "squad.saveTactics": lineup,
  "training.savePlan": { sessions: null },
  "market.offer": { form: "sealed", gives: "corn", giveAmount: 100, asks: "coffee", askAmount: 100 },
});

const PAGES: [RegExp, string[]][] = [
  [/^\/($|welcome|sign-|reset|offline|privacy|help)/, EVERYONE],
  // It only forwards to one of the office's pages.
  [/^\/alliance\/applications/, EVERYONE],
  [/^\/(account|standing)$/, ["banned", ...SIGNED_IN]],
  [/^\/(found$|claim\/)/, SIGNED_IN],
  [/^\/operator/, ["operator"]],
  [/^\/moderation/, ["moderator", "operator"]],
  [/^\/alliance\/office\/(diplomacy|plans|settings)/, THANES],
  [/^\/alliance\/office/, OFFICERS],
  [/./, CLUBS],
];

const firstMatch = (table: [RegExp, string[]][], name: string) => table.find(([pattern]) => pattern.test(name))[1];

function operationsOf({ paths }, inputs) {
  const all = Object.entries(paths).flatMap(([address, { get, post }]) => {
    const [, name] = /^\/api\/(?:commands|queries)\/(.+)/.exec(address) ?? [];
    if (!name) return [];
    const properties = get && Object.fromEntries(get.parameters.map(({ name, schema }) => [name, schema]));
    const plain = example(post?.requestBody.content["application/json"].schema ?? { type: "object", properties });
    const fields = Object.entries(FIELDS).filter(([field]) => field in plain);
    const input = inputs[name] ?? { ...plain, ...Object.fromEntries(fields) };
    const request = post ? { method: "POST", body: JSON.stringify(input) } : {};
    return {
      name,
      address: post ? address : `${address}?${new URLSearchParams(input)}`,
      request,
      rule: /^Open to (.*)\.$/.exec((post ?? get).description)[1],
    };
  });
  return all.sort((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));
}

/** Plain fetch with the person's cookies. Playwright's own would trace each of the three thousand requests. */
async function lineFor(person: Person, url: string) {
  const cookie = (await person.context.cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const headers = { cookie, "accept-encoding": "identity" };
  return (address: string, request = {}) => fetch(url + address, { ...request, headers, redirect: "manual" });
}

async function pageFault(who: string, address: string, response: Response) {
  const [status, sentTo, html] = [response.status, response.headers.get("location") ?? "", await response.text()];
  const allowed = firstMatch(PAGES, address);
  if (status >= 500) return `answered ${status}`;
  if (allowed === EVERYONE) return status < 400 ? undefined : `answered ${status}`;
  const gate = who === "visitor" ? "/sign-in" : who === "banned" ? "/standing" : undefined;
  if (gate && !allowed.includes(who)) return sentTo.startsWith(gate) ? undefined : `was not sent to ${gate}`;
  if (allowed === OFFICERS || allowed === THANES) {
    const isOpen = html.includes(`href="/alliance/office/log"`) && !html.includes("That takes the rank of");
    return isOpen === allowed.includes(who) ? undefined : isOpen ? "was let in" : "was kept out";
  }
  if (!allowed.includes(who)) return status === 404 || sentTo.startsWith("/found") ? undefined : "was let in";
  const isKeptOut = /^\/(sign-in|standing|found)/.test(sentTo) || (status === 404 && !address.endsWith("/none"));
  return isKeptOut ? "was kept out" : undefined;
}

test("every command, query and page lets in exactly those whom its rule names", async ({
  newVisitor,
  newPerson,
  server,
}) => {
  test.slow();
  const people: Record<string, Person> = { visitor: await newVisitor(), operator: await newVisitor() };
  await people.operator.signUp();
  for (const who of ["banned", ...CLUBS]) people[who] = await newPerson();
  const { banned, karl, hirdman, thane, jarl } = people;
  const alliance = await allianceOf(jarl, karl, hirdman, thane, banned);
  for (const role of ["hirdman", "thane"])
    await jarl.command("alliance.setRole", { clubId: people[role].clubId, role });
  await jarl.command("alliance.setRole", { clubId: banned.clubId, role: "thane" });
  // The banned one keeps a rank and a role, so nothing but the ban stands in the way.
  await server.sql(`UPDATE "Account" SET role = 'moderator' WHERE id = ANY($1)`, [[people.moderator.id, banned.id]]);
  await server.sql(`UPDATE "Account" SET "lockReason" = 'Fielding a horse' WHERE id = $1`, [banned.id]);
  await server.sql(`UPDATE "Account" SET role = 'operator' WHERE id = $1`, [people.operator.id]);

  const lines = {};
  for (const who of EVERYONE) lines[who] = await lineFor(people[who], server.url);
  const faults: string[] = [];
  // A page that shows a single thing is asked for one that doesn't exist.
  const addresses = pageAddresses("none");
  for (const address of addresses) {
    for (const who of EVERYONE) {
      const fault = await pageFault(who, address, await lines[who](address));
      if (fault) faults.push(`${address}: ${who} ${fault}`);
    }
  }

  const operations = operationsOf(await jarl.get("/api/openapi.json"), inputsWith(await jarl.query("squad.tactics")));
  for (const { name, address, request, rule } of operations) {
    expect(firstMatch(CEILINGS, name), `${name} is open to ${rule}`).toEqual(expect.arrayContaining(RULES[rule]));
    for (const who of EVERYONE) {
      const response = await lines[who](address, request);
      const { code = "", message } = (await response.json())?.error ?? {};
      const isTurnedAway = TURNED_AWAY.test(code) && response.status === (who === "visitor" ? 401 : 403);
      if (response.status >= 500 || isTurnedAway === RULES[rule].includes(who)) {
        faults.push(`${name}: ${who} got ${response.status} ${message}`);
      }
    }
    if (name === "alliance.leave") {
      const ranks = MEMBERS.map((role) => ({ clubId: people[role].clubId, role, allianceId: alliance.id }));
      await server.sql(
        `WITH demoted AS (DELETE FROM "AllianceMember" WHERE "clubId" = $2 RETURNING 1)
         INSERT INTO "AllianceMember" ("clubId", role, "allianceId", "joinedAt")
         SELECT "clubId", role, "allianceId", now() FROM json_populate_recordset(NULL::"AllianceMember", $1), demoted`,
        [JSON.stringify(ranks), banned.clubId],
      );
    }
  }
  await server.sql(`UPDATE "Account" SET role = NULL WHERE id = ANY($1)`, [Object.values(people).map(({ id }) => id)]);
  await server.sql(`DELETE FROM "Announcement"`, []);
  expect(faults).toEqual([]);
  expect(Math.min(addresses.length, operations.length), "pages and operations found").toBeGreaterThan(70);
});
