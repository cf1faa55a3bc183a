import { expect, test } from "vitest";
import { arrangeMatch } from "@/test/match";
import { SHEETS } from "@/test/match-sides";
import { useWorld } from "@/test/world";
import { advance, startMatch } from "../engine";
import type { Call } from "../rules/call";
import { readFrame } from "../rules/frames";
import { CHALK } from "../rules/touchline";

const world = useWorld();

function seedWithPrompt() {
  for (let seed = 0; ; seed++) {
    let played = advance(startMatch(`${seed}`, SHEETS));
    while (played.stop !== "prompt" && played.stop !== "fullTime") played = advance(played.state);
    if (played.stop === "prompt") return `${seed}`;
  }
}

async function atKickOff(seed?: string) {
  const coach = await world.club();
  const matchId = await arrangeMatch(world, coach, seed);
  const state = () => coach.ask("match.state", { matchId });
  const call = async (call: Call) => coach.do("match.call", { matchId, step: (await state()).step, call });
  const playOn = async () => coach.do("match.advance", { matchId, step: (await state()).step, view: "keyMoments" });
  return { coach, matchId, state, call, playOn };
}

test("chalk is spent once however many times an order is sent, and can't be overspent", { tags: "race" }, async () => {
  const { coach, matchId, state, call } = await atKickOff();
  const { chalk } = (await state()).standing.situation.touchline;
  const trap = { type: "chalk", order: "offsideTrap" } as const;
  await Promise.allSettled([1, 2, 3, 4].map(() => coach.do("match.call", { matchId, step: 0, call: trap })));
  await expect(call(trap)).rejects.toMatchObject({ code: "match.orderRunning" });
  await expect(call({ type: "chalk", order: "parkTheBus" })).rejects.toMatchObject({ code: "match.noChalk" });
  await world.restart();
  expect((await state()).standing.situation.touchline).toMatchObject({
    chalk: chalk - CHALK.costs.offsideTrap,
    orders: [{ order: "offsideTrap" }],
  });
});

test("a coach gets one word a stoppage, with one of his own players", async () => {
  const { call } = await atKickOff();
  const talk = (playerId = "") => call({ type: "talk", playerId, tone: "fire" });
  await expect(talk(SHEETS.away.lineup.eleven[3])).rejects.toMatchObject({ code: "match.notOnPitch" });
  const { standing } = await talk(SHEETS.home.lineup.eleven[3]);
  expect(standing.summary.statistics.home.players[3]?.frustration).toBeGreaterThan(0);
  await expect(talk(SHEETS.home.lineup.eleven[4])).rejects.toMatchObject({ code: "match.noTimeToTalk" });
});

test("a prompt outlives a restart, takes one answer, and what comes of it is shown", async () => {
  const { state, call, playOn } = await atKickOff(seedWithPrompt());
  const answer = { type: "answer", play: "goWide" } as const;
  await expect(call(answer)).rejects.toMatchObject({ code: "match.noPrompt" });
  while ((await playOn()).standing.stop !== "prompt");
  await world.restart();
  const { standing } = await state();
  expect(SHEETS.home.players.map(({ id }) => id)).toContain(standing.situation.touchline.prompt?.playerId);
  await call(answer);
  await expect(call(answer)).rejects.toMatchObject({ code: "match.noPrompt" });
  expect(readFrame((await playOn()).frames[0] ?? []).tick).toBe(readFrame(standing.frame).tick);
});
