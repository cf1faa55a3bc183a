import { allianceIdOf, stancesOf } from "@/lib/alliances";
import { toBadge, type ClubBadge } from "@/lib/clubs";
import { coversOf } from "@/lib/duels";
import { awayFromHome, covers, type Cover } from "@/lib/duels/rules/truce/bars";
import { populationAt } from "@/lib/ground/rules/estate";
import type { Good } from "@/lib/ground/rules/stock";
import { shownTime, type Reader } from "@/lib/platform";
import { sumBy } from "@/lib/platform/rules/numbers";
import type { RealInstant } from "@/lib/platform/rules/time";
import type { Cell } from "../rules/map/cells";
import type { Relation } from "../rules/map/places";
import type { Site } from "./sites";

/** The longest-lasting first. */
const COVERS = ["frozen", "holiday", "beginner", "shield"] as const;

/** What anyone may see of a site. Supporters, stores and buildings are no part of it. */
export interface Place extends Cell {
  readonly id: string;
  readonly kind: Site["kind"];
  /** A satellite's own. */
  readonly name: string | null;
  readonly club: ClubBadge | null;
  readonly alliance: { readonly id: string; readonly name: string; readonly tag: string } | null;
  readonly relation: Relation;
  readonly ground: { readonly population: number; readonly good: Good } | null;
  readonly cover: { readonly kind: (typeof COVERS)[number]; readonly until: RealInstant | null } | null;
}

interface Outlook {
  /** The other alliances that the viewer's is not neutral towards, and its own. */
  readonly alliances: ReadonlyMap<string, Relation>;
  relationTo(clubId: string | null, allianceId: string | null): Relation;
}

export async function outlookOf(reader: Reader, viewerId: string): Promise<Outlook> {
  const ours = await allianceIdOf(reader.db, viewerId);
  const alliances = new Map<string, Relation>(ours ? [...(await stancesOf(reader, ours)), [ours, "mate"]] : []);
  return {
    alliances,
    relationTo: (clubId, allianceId) => (clubId === viewerId ? "own" : (alliances.get(allianceId ?? "") ?? "neutral")),
  };
}

interface PlaceRow extends Pick<Place, "id" | "kind" | "x" | "y" | "name" | "alliance"> {
  readonly club: Parameters<typeof toBadge>[0] | null;
  readonly good: Good | null;
  readonly levels: number[];
}

function shownCover(reader: Reader, cover: Cover | undefined, isHome: boolean): Place["cover"] {
  const spells = cover && !isHome ? awayFromHome(cover) : cover;
  for (const kind of COVERS) {
    const spell = spells?.[kind];
    if (covers(spell, reader.worldNow)) return { kind, until: shownTime(reader, spell.until) };
  }
  return null;
}

/** The sites with these ids as one club sees them, in the same order. */
export async function placesOf(reader: Reader, outlook: Outlook, ids: readonly string[]): Promise<Place[]> {
  if (ids.length === 0) return [];
  const rows = await reader.db.$queryRaw<PlaceRow[]>`
    SELECT s.id, s.kind, s.x, s.y, s.name, CASE WHEN s."groundId" IS NOT NULL THEN g.good END AS good,
      ARRAY(SELECT level FROM "Building" WHERE "groundId" = s."groundId") AS levels,
      (SELECT to_json(c) FROM (
        SELECT id, "accountId", name, "kitPattern", "kitPrimary", "kitSecondary", "kitShorts"
        FROM "Club" WHERE id = g."clubId") c) AS club,
      (SELECT json_build_object('id', a.id, 'name', a.name, 'tag', a.tag)
        FROM "AllianceMember" m JOIN "Alliance" a ON a.id = m."allianceId" WHERE m."clubId" = g."clubId") AS alliance
    FROM unnest(${[...ids]}::text[]) WITH ORDINALITY wanted (id, place) JOIN "Site" s USING (id)
    LEFT JOIN "Ground" g ON g.id = COALESCE(s."groundId", s."holderId")
    ORDER BY place`;
  const clubCovers = await coversOf(
    reader,
    rows.flatMap(({ club }) => club?.id ?? []),
  );
  return rows.map(({ id, kind, x, y, name, club, alliance, good, levels }) => ({
    id,
    kind,
    x,
    y,
    name,
    alliance,
    club: club && toBadge(club),
    relation: outlook.relationTo(club?.id ?? null, alliance?.id ?? null),
    ground: good && { good, population: sumBy(levels, populationAt) },
    cover: shownCover(reader, clubCovers.get(club?.id ?? ""), kind === "home"),
  }));
}
