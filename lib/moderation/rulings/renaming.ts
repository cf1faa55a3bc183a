import { z } from "zod";
import { rewordAlliance } from "@/lib/alliances";
import { ALLIANCE_DESCRIPTION, ALLIANCE_NAME, ALLIANCE_TAG } from "@/lib/alliances/rules/balance";
import { rewordClub } from "@/lib/clubs";
import { CLUB_NAME, MANAGER_NAME, TOWN_NAME } from "@/lib/clubs/rules/limits";
import { because, lineInput, proseInput, type Context, type Db } from "@/lib/platform";
import { parseInput } from "@/lib/platform/command/parse";
import type { Field } from "../rules/outcomes";

const FIELD_RULES = {
  clubName: { club: "name", text: lineInput(CLUB_NAME) },
  managerName: { club: "managerName", text: lineInput(MANAGER_NAME) },
  town: { club: "town", text: lineInput(TOWN_NAME) },
  allianceName: { alliance: "name", text: lineInput(ALLIANCE_NAME) },
  tag: {
    alliance: "tag",
    text: lineInput(ALLIANCE_TAG).refine((tag) => /^[\p{L}\p{Nd}]+$/u.test(tag), because("alliance.badTag")),
  },
  description: { alliance: "description", text: proseInput(ALLIANCE_DESCRIPTION) },
} as const;

export const isClubField = (field: Field): boolean => "club" in FIELD_RULES[field];

/** Nothing, if the club or alliance is gone. */
export async function readField(db: Db, id: string, field: Field): Promise<string | undefined> {
  const rule = FIELD_RULES[field];
  return "club" in rule
    ? (await db.club.findUnique({ where: { id } }))?.[rule.club]
    : (await db.alliance.findUnique({ where: { id } }))?.[rule.alliance];
}

/** Holds the text to the same rules as its owner's, and returns it as stored. */
export async function writeField(context: Context, id: string, field: Field, typed: string): Promise<string> {
  const rule = FIELD_RULES[field];
  const { text } = parseInput(z.object({ text: rule.text }), { text: typed });
  await ("club" in rule ? rewordClub(context, id, rule.club, text) : rewordAlliance(context, id, rule.alliance, text));
  return text;
}
