import type { IconName } from "@/components/ui/icon-maps";
import type { CastId } from "@/lib/career/rules/scenes/cast";
import type { Group, TopicId } from "@/lib/help/rules/topics";

/** Whom one would ask. */
export const GUIDES: Readonly<Record<Group, CastId>> = {
  start: "president",
  club: "assistant",
  ground: "groundsman",
  trade: "barman",
  world: "reporter",
  people: "referee",
};

export const TOPIC_ICONS: Readonly<Record<TopicId, IconName>> = {
  start: "play",
  routine: "clock",
  money: "chart",
  season: "trophy",
  squad: "shirt",
  training: "cone",
  match: "ball",
  books: "book",
  ground: "goal",
  buildings: "hammer",
  cards: "pack",
  tables: "snatch",
  market: "trade",
  map: "globe",
  supporters: "megaphone",
  awayDays: "exit",
  duels: "clash",
  ladder: "star",
  protection: "shield",
  satellites: "sprout",
  alliances: "flag",
  talk: "chat",
  fairPlay: "scales",
};
