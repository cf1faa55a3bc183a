import { z } from "zod";
import { amountInput, anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadLines } from "../lines";
import { orderOf } from "../order";
import { LINES_PER_PAGE } from "../rules/balance";
import { BOARD_NAMES, BOARDS } from "../rules/boards";
import { hourOf, startOfHour } from "../rules/hours";

export const table = defineQuery({
  name: "rankings.table",
  summary: "A page of one ranking, of those whose name or tag holds `search`, and the caller's own line and its page",
  access: anyClub,
  input: z.object({
    board: z.enum(BOARD_NAMES).default("population"),
    search: lineInput({ min: 0, max: 100 }).default(""),
    page: amountInput({ min: 1, max: 100_000 }).default(1),
  }),
  async run(reader, { clubId }, { board, search, page: wanted }) {
    const { db, worldNow } = reader;
    const { timeline } = reader.runtime;
    const ownId =
      BOARDS[board].of === "club" ? clubId : (await db.allianceMember.findUnique({ where: { clubId } }))?.allianceId;
    const key = nameKey(search.replace(/^\[(.*)\]$/, "$1"));
    const edition = await db.rankingEdition.findFirst();
    const order = await orderOf(reader, { board, hour: edition?.hour, entrantId: ownId });
    const found = order.find(key);
    const pages = Math.max(1, Math.ceil(found.length / LINES_PER_PAGE));
    const page = Math.min(wanted, pages);
    const ids = found.slice((page - 1) * LINES_PER_PAGE, page * LINES_PER_PAGE).map(({ id }) => id);
    const lines = await loadLines(db, order, ownId ? [...ids, ownId] : ids);
    const own = ownId === undefined ? undefined : lines.get(ownId);
    return {
      board,
      lines: ids.flatMap((id) => lines.get(id) ?? []),
      total: found.length,
      page,
      pages,
      own: own ? { ...own, page: Math.floor((order.indexOf.get(own.id) ?? 0) / LINES_PER_PAGE) + 1 } : null,
      clubId,
      updatedAt: edition && toReal(timeline, startOfHour(edition.hour)),
      nextUpdateAt: toReal(timeline, startOfHour((edition?.hour ?? hourOf(worldNow)) + 1)),
    };
  },
});
