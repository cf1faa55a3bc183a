import { rmSync } from "node:fs";
import { LOCALE_COOKIE } from "@/messages/locale";
import { expect, test, type Person } from "../harness";
import { pressOnTo } from "../harness/career";
import { banda } from "../harness/program";
import { folder, only, unvisited, visit } from "./camera";
import { duels } from "./duels";
import { standingTogether } from "./joint";
import { marches } from "./marches";
import { grounds } from "./grounds";
import { market } from "./market";
import { moderation } from "./moderation";

test.use({ settings: { WORLD_SEED: "screenshots", WEEK_UNLOCK_HOURS: "0" } });

test("every page, with no serious axe finding, sideways scroll or console error", async ({
  newVisitor,
  newPerson,
  server,
}) => {
  if (!only) rmSync(folder, { recursive: true, force: true });

  const newcomer = await newVisitor({ name: "Pau Ferrer" });
  await visit(newcomer.page, { welcome: "/welcome", "sign-up": "/sign-up", "sign-in": "/sign-in" });
  await visit(newcomer.page, { reset: "/reset", offline: "/offline" });
  await newcomer.signUp();
  const { stdout } = await banda(["reset-link", newcomer.email], server.settings);
  await visit(newcomer.page, {
    "reset-link": /\/reset\/\S+/.exec(stdout)[0],
    claim: /\/claim\/\S+/.exec(server.output)[0],
  });
  await visit(newcomer.page, { found: "/found" });
  await newcomer.foundClub("CE Els Pins");
  await newcomer.command("ground.collect");
  await visit(newcomer.page, {
    goals: "/goals",
    help: "/help",
    "help-search": "/help?q=shield",
    "help-buildings": "/help/buildings",
  });
  await newcomer.command("goals.show", { isShown: false });

  const marta = await newPerson({ name: "Marta Puig", clubName: "UE Font Freda" });
  const jordi = await newPerson({ name: "Jordi Serra", clubName: "Atlètic del Molí" });
  await career(marta);
  await visit(marta.page, {
    ground: "/ground",
    "ground-list": "/ground/list",
    packs: "/ground/packs",
    album: "/ground/album",
    recycling: "/ground/album/recycle",
    "ground-directory": "/ground/visit",
    "ground-visit": `/ground/${jordi.clubId}`,
  });
  await alliance(marta, jordi, newcomer);
  await marches(server, marta, jordi, await newPerson({ name: "Núria Vidal", clubName: "CF La Riera" }));
  await market(server, marta, jordi, newcomer);
  await duels(server, marta, await newPerson({ name: "Laia Roca", clubName: "UE Pedra Alta" }));
  await trade(marta, jordi, newcomer);
  await grounds(server, marta);
  await standingTogether(server, newPerson);
  await visit(marta.page, { ledger: "/club/ledger", inbox: "/inbox" });
  await server.sql(`UPDATE "Account" SET role = 'operator' WHERE id = $1`, [marta.id]);
  await visit(marta.page, {
    account: "/account",
    operator: "/operator",
    "operator-economy": "/operator/economy",
    "operator-people": "/operator/people",
    "operator-announcements": "/operator/announcements",
  });
  await moderation(server, marta, newPerson);
  console.log(`The screenshots are in ${folder}`);
  if (!only) expect(unvisited()).toEqual([]);
});

async function kickOff(coach: Person) {
  return (await coach.command("career.playWeek")).matchId as string;
}

async function playOn(coach: Person, matchId: string, view: "keyMoments" | "result") {
  const { step } = await coach.query("match.state", { matchId });
  await coach.command("match.advance", { matchId, step, view });
}

async function career(coach: Person) {
  await visit(coach.page, { scene: "/club/scene" });
  let played = "";
  for (let matchday = 1; matchday <= 3; matchday++) {
    played = await kickOff(coach);
    await playOn(coach, played, "result");
  }
  await visit(coach.page, {
    club: "/club",
    squad: "/club/squad",
    training: "/club/training",
    tactics: "/club/tactics",
    "call-up": "/club/call-up",
    league: "/club/league",
    history: "/club/history",
    books: "/club/books",
    "ghost-board": "/club/ghost-board",
    "match-report": `/match/${played}`,
  });
  await coach.page.context().clearCookies({ name: LOCALE_COOKIE });
  await coach.page.goto("/club");
  await pressOnTo(coach, "callUp");
  await visit(coach.page, { "call-up-form": "/club/call-up" });
  const live = await kickOff(coach);
  await playOn(coach, live, "keyMoments");
  await visit(coach.page, { match: `/match/${live}` });
}

async function alliance(jarl: Person, member: Person, applicant: Person) {
  const description = "Village clubs from both sides of the river. We share the bus and the oranges.";
  const { id: allianceId } = await jarl.post("/api/alliances", { name: "Germandat del Ter", tag: "TER", description });
  await visit(member.page, {
    "alliance-directory": "/alliance/directory",
    "alliance-profile": `/alliance/${allianceId}`,
  });
  await member.command("alliance.apply", { allianceId });
  await jarl.command("alliance.acceptApplication", { clubId: member.clubId });
  await applicant.command("alliance.apply", { allianceId, note: "We have a keeper and a van." });
  await jarl.command("alliance.say", { text: "Welcome, Jordi! Anyone for a table after the match?" });
  await member.command("alliance.say", { text: "Count me in. I need coffee more than a striker." });
  const { id: circularId } = await jarl.command("alliance.sendCircular", {
    text: "The bus leaves at nine on Sunday. Bring the drums.",
  });
  await member.command("mail.send", { clubId: jarl.clubId, text: "Between us: would you swap corn for coffee?" });
  await visit(jarl.page, {
    "alliance-circulars": "/alliance/office/circulars",
    messages: `/inbox/messages/${member.clubId}`,
    conversations: "/inbox/messages",
    "alliance-reports": "/alliance/office/reports",
    map: "/world",
    "map-list": "/world?view=list",
    arena: "/world/arena",
    rankings: "/world/rankings",
    "rankings-attacker": "/world/rankings?board=attacker",
    alliance: "/alliance",
    "alliance-members": "/alliance/members",
    "alliance-roster": "/alliance/office",
    "alliance-recruiting": "/alliance/office/recruiting",
    "alliance-settings": "/alliance/office/settings",
  });
  await visit(member.page, { circular: "/club" });
  await jarl.command("alliance.endCircular", { circularId });

  const rival = await applicant.post("/api/alliances", { name: "Penya del Vallès", tag: "VAL" });
  await applicant.command("alliance.propose", { allianceId, kind: "ally" });
  await jarl.command("alliance.acceptProposal", { allianceId: rival.id, kind: "ally" });
  await applicant.command("alliance.giveNotice", { allianceId });
  await visit(jarl.page, {
    "alliance-diplomacy": "/alliance/diplomacy",
    "alliance-embassy": "/alliance/office/diplomacy",
    "alliance-log": "/alliance/office/log",
  });
}

async function trade(host: Person, guest: Person, cheat: Person) {
  await visit(host.page, { trade: "/trade" });
  const { tableId } = await host.command("table.open", { private: true });
  const look = (name: string) => visit(host.page, { [name]: `/trade/tables/${tableId}` });
  await guest.command("table.join", { tableId });
  await look("table-waiting");
  await cheat.command("table.join", { tableId });

  const state = () => guest.query("table.state", { tableId });
  const { players } = await state();
  const twoOf = ({ clubId }: Person) => ({ [players.find(({ id }) => id === clubId).producerRole]: 2 });
  const offer = (from: Person, to: Person) =>
    from.command("table.makeOffer", { targetId: to.clubId, offering: twoOf(from), requesting: twoOf(to) });
  const deal = async (from: Person, to: Person, response: string) =>
    to.command("table.respondToOffer", { offerId: (await offer(from, to)).offerId, response });

  await offer(guest, host);
  await look("table");
  for (let table; (table = await state()).gamePhase !== "results";) {
    const { gamePhase, institution, round, half } = table;
    if (gamePhase === "trading") {
      await deal(host, guest, "accept");
      await deal(host, cheat, half === 1 || round < 4 ? "snatch" : "accept");
    } else if (half === 1) await look(`table-${institution}`);
    // The clock may have ended a judging phase while its picture was taken.
    const data = { round, half, gamePhase };
    for (const { context } of [host, guest, cheat]) await context.request.post("/api/commands/table.done", { data });
  }
  await look("table-results");
}
