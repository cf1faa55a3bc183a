import { expect, test } from "vitest";
import { seededRandom } from "@/lib/platform/rules/random";
import { mapPlayers } from "@/lib/squad/rules/state";
import { firstSquad, withPlayer } from "@/test/squads";
import { groupChat } from "./group-chat";

const settled = mapPlayers(firstSquad(), (player) => ({ ...player, onTrial: false }));
const [, , { id }] = settled.players;
const chatOf = ({ players }, seed = 1) => groupChat(players, { after: "win", level: 90 }, seededRandom(seed));

test.each([
  [{ injury: { kind: "calf", weeks: 2, treated: false }, fatigue: 90 }, "injured"],
  [{ leftOut: 1 }, "leftOut"],
  [{ fatigue: 50 }, "tired"],
  [{ fatigue: 49 }, undefined],
  [{ yellows: 4 }, "oneCardAway"],
  [{ marks: [8, 8] }, "inForm"],
  [{ happiness: { teammates: 60, playingTime: 30, training: 60, results: 60 } }, "wantsMinutes"],
])("a man with %j writes to the group about %s", (life, topic) => {
  const personal = chatOf(withPlayer(settled, id, { life })).filter((post) => post.topic);
  expect(personal.map((post) => [post.player.id, post.topic])).toEqual(topic ? [[id, topic]] : []);
});

test("six different men post, and no two say the same thing", () => {
  for (let seed = 0; seed < 20; seed++) {
    const posts = chatOf(firstSquad(), seed);
    expect(new Set(posts.map(({ player }) => player.id)).size).toBe(6);
    expect(new Set(posts.map(({ player, topic }) => topic ?? player.personality)).size).toBe(6);
  }
});
