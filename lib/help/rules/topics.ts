export const GROUPS = ["start", "club", "ground", "trade", "world", "people"] as const;
export type Group = (typeof GROUPS)[number];

interface Placing {
  readonly group: Group;
  /** The pages that it explains, with all those beneath them. It links to the first. */
  readonly pages: readonly string[];
}

/** In the order of the contents. A topic's name is its address, and its key in the texts. */
export const TOPICS = {
  start: { group: "start", pages: ["/goals", "/welcome", "/sign-up", "/found"] },
  routine: { group: "start", pages: [] },
  money: { group: "start", pages: ["/club/ledger"] },
  season: { group: "club", pages: ["/club"] },
  squad: { group: "club", pages: ["/club/squad", "/club/tactics"] },
  training: { group: "club", pages: ["/club/training"] },
  match: { group: "club", pages: ["/club/ghost-board", "/match"] },
  books: { group: "club", pages: ["/club/books", "/club/scene"] },
  ground: { group: "ground", pages: ["/ground"] },
  buildings: { group: "ground", pages: ["/ground/list"] },
  cards: { group: "ground", pages: ["/ground/packs", "/ground/album"] },
  tables: { group: "trade", pages: ["/trade"] },
  market: {
    group: "trade",
    pages: ["/trade/market", "/trade/history", "/trade/reputation", "/alliance/law", "/alliance/office/law"],
  },
  map: { group: "world", pages: ["/world"] },
  supporters: { group: "world", pages: ["/world/supporters"] },
  awayDays: { group: "world", pages: ["/world/movements", "/world/send"] },
  duels: { group: "world", pages: ["/world/duels", "/duel"] },
  ladder: { group: "world", pages: ["/world/ladder"] },
  protection: { group: "world", pages: ["/world/grounds/holiday"] },
  satellites: { group: "world", pages: ["/world/grounds"] },
  alliances: { group: "people", pages: ["/alliance"] },
  talk: { group: "people", pages: ["/inbox", "/world/rankings"] },
  fairPlay: { group: "people", pages: ["/account", "/standing", "/privacy", "/sign-in", "/reset", "/moderation"] },
} as const satisfies Record<string, Placing>;

export type TopicId = keyof typeof TOPICS;
export const TOPIC_IDS = Object.keys(TOPICS) as TopicId[];

/** The topic that names this page, or else the nearest page above it. */
export function topicOfPage(address: string): TopicId | undefined {
  const path = `${address.replace(/\?.*/s, "")}/`;
  const above = TOPIC_IDS.flatMap((id) =>
    TOPICS[id].pages.filter((page) => path.startsWith(`${page}/`)).map(({ length }) => ({ id, length })),
  );
  return above.sort((one, other) => other.length - one.length)[0]?.id;
}
