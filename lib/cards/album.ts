import { z } from "zod";
import { clubSubject } from "@/lib/clubs";
import { missing, refresh, refuse, type Context, type Db, type Subject } from "@/lib/platform";
import { loadSquad } from "@/lib/squad";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import type { Player } from "@/lib/squad/rules/player";
import { TIERS } from "@/lib/squad/rules/tiers";
import { ownCard, type Card } from "./rules/album";
import { storedFaceSchema } from "./rules/faces";

export const ownClub = ({ clubId }: { clubId: string }): Subject[] => [clubSubject(clubId)];

export function refreshCards(context: Context, clubId: string, ...others: string[]): void {
  context.tell([clubId], refresh, { queries: ["cards", ...others] });
}

/** Those who have cards. The delegate's stand-ins are gone by Monday. */
export async function loadRegulars(db: Db, clubId: string): Promise<SquadPlayer[]> {
  return (await loadSquad(db, clubId)).filter(({ life }) => !life.standIn);
}

interface Album {
  readonly squad: readonly SquadPlayer[];
  readonly faces: readonly Player[];
  readonly cards: readonly Card[];
}

const tierSchema = z.literal(TIERS);

export async function loadAlbum(db: Db, clubId: string): Promise<Album> {
  const squad = await loadRegulars(db, clubId);
  const rows = await db.card.findMany({ where: { clubId }, orderBy: { id: "asc" } });
  const loose = rows.map(({ id, tier, playerId, face }): Card => {
    return { id, tier: tierSchema.parse(tier), kind: face ? "face" : "spare", playerId: playerId ?? id };
  });
  const faces = rows.flatMap(({ face }) => (face ? storedFaceSchema.parse(face) : []));
  return { squad, faces, cards: [...squad.map(ownCard), ...loose] };
}

/** The cards with these ids, each named once and each the club's. */
export function cardsNamed({ cards }: Album, ids: readonly string[]): Card[] {
  if (new Set(ids).size < ids.length) throw refuse("cards.cardTwice");
  const byId = new Map(cards.map((card) => [card.id, card]));
  return ids.map((id) => {
    const card = byId.get(id);
    if (!card) throw missing("cards.unknownCard");
    return card;
  });
}

export async function hasFanzone(db: Db, clubId: string): Promise<boolean> {
  return (await db.building.count({ where: { groundId: clubId, kind: "fanzone", level: { gt: 0 } } })) > 0;
}
