import { z } from "zod";
import { rewordAlliance, tagInput } from "@/lib/alliances";
import { ALLIANCE_DESCRIPTION, ALLIANCE_NAME } from "@/lib/alliances/rules/balance";
import { rewordClub } from "@/lib/clubs";
import { CLUB_NAME, MANAGER_NAME, TOWN_NAME } from "@/lib/clubs/rules/limits";
import { lineInput, proseInput, type Context, type Db } from "@/lib/platform";
import { parseInput } from "@/lib/platform/command/parse";
import { namePlayer } from "@/lib/squad";
import { PLAYER_NAME } from "@/lib/squad/rules/balance";
import { nameSatellite } from "@/lib/world";
import { NAME_LENGTH } from "@/lib/world/rules/satellites/balance";
import type { Evidence } from "../rules/evidence";
import type { Field } from "../rules/outcomes";

const FIELD_RULES = {
  clubName: { club: "name", text: lineInput(CLUB_NAME) },
  managerName: { club: "managerName", text: lineInput(MANAGER_NAME) },
  town: { club: "town", text: lineInput(TOWN_NAME) },
  allianceName: { alliance: "name", text: lineInput(ALLIANCE_NAME) },
  tag: { alliance: "tag", text: tagInput },
  description: { alliance: "description", text: proseInput(ALLIANCE_DESCRIPTION) },
  satelliteName: { text: lineInput(NAME_LENGTH) },
  playerName: { text: lineInput(PLAYER_NAME) },
} as const;

/** Whose field a case is about: the chosen club's, or that of the alliance, satellite or player that was reported. */
export function ownerOf(
  field: Field,
  { allianceId, satelliteId, texts }: Evidence,
  { clubId, playerId }: { clubId: string | undefined; playerId: string | undefined },
): string | undefined {
  const rule = FIELD_RULES[field];
  if ("club" in rule) return clubId;
  if (field === "playerName") return texts.find((text) => text.playerId === playerId)?.playerId;
  return "alliance" in rule ? allianceId : satelliteId;
}

/** Nothing, if its owner is gone. */
export async function readField(db: Db, id: string, field: Field): Promise<string | undefined> {
  const [rule, where] = [FIELD_RULES[field], { id }];
  if ("club" in rule) return (await db.club.findUnique({ where }))?.[rule.club];
  if ("alliance" in rule) return (await db.alliance.findUnique({ where }))?.[rule.alliance];
  if (field === "playerName") return (await db.player.findUnique({ where }))?.lastName;
  return (await db.site.findUnique({ where }))?.name ?? undefined;
}

/** Holds the text to the same rules as its owner's, and returns it as stored. */
export async function writeField(context: Context, id: string, field: Field, typed: string): Promise<string> {
  const rule = FIELD_RULES[field];
  const { text } = parseInput(z.object({ text: rule.text }), { text: typed });
  if ("club" in rule) await rewordClub(context, id, rule.club, text);
  else if ("alliance" in rule) await rewordAlliance(context, id, rule.alliance, text);
  else if (field === "playerName") await namePlayer(context, id, { lastName: text });
  else await nameSatellite(context, id, text);
  return text;
}
