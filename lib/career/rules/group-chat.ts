import type { Random } from "@/lib/platform/rules/random";
import { concernsOf, type Concern } from "@/lib/squad/rules/concerns";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { unavailability, type Unavailability } from "@/lib/squad/rules/selection";
import { temptation } from "@/lib/squad/rules/suitors";
import type { Outcome } from "./standings";

export type Topic = Unavailability | Concern | "courted" | "improved";

/** With a topic he speaks of himself, in one of its wordings. Without, he answers the last result in character. */
export type Post = { readonly player: SquadPlayer } & (
  | { readonly topic: Topic; readonly wording: (typeof WORDINGS)[number] }
  | { readonly topic: null; readonly after: Outcome | "summer" }
);

const WORDINGS = ["a", "b", "c"] as const;
const POSTS = { all: 6, personal: 4 };

function topicsOf(player: SquadPlayer, level: number): Topic[] {
  const absence = unavailability(player);
  if (absence) return [absence];
  const hasImproved = player.life.feelings.slice(0, 2).some(({ reason }) => reason === "improved");
  return [
    ...concernsOf(player),
    ...(temptation(player, level) > 0 ? (["courted"] as const) : []),
    ...(hasImproved ? (["improved"] as const) : []),
  ];
}

/** The week in the players' own words. Nobody posts twice, and no two posts say the same thing. */
export function groupChat(
  players: readonly SquadPlayer[],
  { after, level }: { after: Outcome | "summer"; level: number },
  random: Random,
): Post[] {
  const members = random.shuffle(players.filter(({ life }) => !life.standIn));
  const personal = new Map<Topic, Post>();
  const banter = new Map<SquadPlayer["personality"], Post>();
  for (const player of members) {
    const wording = random.pick(WORDINGS);
    const topic = topicsOf(player, level).find((each) => !personal.has(each));
    if (topic && personal.size < POSTS.personal) personal.set(topic, { player, topic, wording });
    else if (!unavailability(player)) banter.set(player.personality, { player, topic: null, after });
  }
  return [...[...banter.values()].slice(0, POSTS.all - personal.size), ...personal.values()];
}
