import { z } from "zod";
import { amountInput, anyClub, defineQuery, idInput } from "@/lib/platform";
import { PLACES_PER_PAGE } from "../../rules/map/balance";
import { LIST_FILTERS, type ListFilter, type Relation } from "../../rules/map/places";
import { cellInput } from "../inputs";
import { outlookOf, placesOf } from "../places";

const KINDS: Partial<Record<ListFilter, readonly string[]>> = {
  grounds: ["home", "satellite"],
  landmarks: ["landmark"],
};
const RELATIONS: Partial<Record<ListFilter, readonly Relation[]>> = { friends: ["mate", "ally"], enemies: ["enemy"] };

export const near = defineQuery({
  name: "map.near",
  summary: "Places by their distance from a cell, of one sort or of one alliance",
  access: anyClub,
  input: cellInput.extend({
    show: z.enum(LIST_FILTERS).default("all"),
    allianceId: idInput.optional(),
    page: amountInput({ min: 1, max: 10_000 }).default(1),
  }),
  async run(reader, { clubId }, { x, y, show, allianceId, page }) {
    const { db } = reader;
    const outlook = await outlookOf(reader, clubId);
    const wanted = RELATIONS[show];
    const related = wanted && [...outlook.alliances].flatMap(([id, relation]) => (wanted.includes(relation) ? id : []));
    const allianceIds = allianceId ? [allianceId].filter((id) => related?.includes(id) ?? true) : related;
    const kinds = KINDS[show] ?? ["home", "satellite", "landmark", "arena"];
    const skip = (page - 1) * PLACES_PER_PAGE;
    const sites = await (allianceIds
      ? db.$queryRaw<{ id: string }[]>`
          SELECT s.id FROM "AllianceMember" m
          JOIN "Ground" g ON g."clubId" = m."clubId"
          JOIN "Site" s ON s."groundId" = g.id OR s."holderId" = g.id
          WHERE m."allianceId" = ANY(${allianceIds}::text[]) AND s.kind = ANY(${kinds}::text[])
          ORDER BY (x - ${x}) * (x - ${x}) + (y - ${y}) * (y - ${y}), x, y OFFSET ${skip} LIMIT ${PLACES_PER_PAGE + 1}`
      : db.$queryRaw<{ id: string }[]>`
          SELECT id FROM (
            SELECT id, x, y, point(x, y) <-> point(${x}, ${y}) AS distance FROM "Site" WHERE kind = ANY(${kinds}::text[])
            ORDER BY distance FETCH FIRST ${skip + PLACES_PER_PAGE + 1} ROWS WITH TIES) nearest
          ORDER BY distance, x, y OFFSET ${skip} LIMIT ${PLACES_PER_PAGE + 1}`);
    const ids = sites.slice(0, PLACES_PER_PAGE).map(({ id }) => id);
    return { places: await placesOf(reader, outlook, ids), hasMore: sites.length > PLACES_PER_PAGE };
  },
});
