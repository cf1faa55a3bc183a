import { z } from "zod";
import { allianceIdOf, unbracketed } from "@/lib/alliances";
import { amountInput, anyClub, defineQuery, lineInput, nameKey } from "@/lib/platform";
import { toReal } from "@/lib/platform/rules/timeline";
import { loadLines } from "../lines";
import { orderOf, pageHolding, pageOf, placingIn } from "../order";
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
  async run(reader, { clubId }, { board, search, page }) {
    const { db, worldNow } = reader;
    const { timeline } = reader.runtime;
    const [ownId, edition, order] = await Promise.all([
      BOARDS[board].of === "club" ? clubId : allianceIdOf(db, clubId),
      db.$queryRaw<{ hour: number }[]>`SELECT hour FROM "RankingEdition"`.then(([row]) => row ?? null),
      orderOf(db, board),
    ]);
    const text = unbracketed(search);
    const [{ placings, ...paging }, ownPlacing] = await Promise.all([
      nameKey(text) === "" ? pageOf(db, order, page) : pageHolding(db, order, text, page),
      ownId === null ? undefined : placingIn(db, order, ownId),
    ]);
    const lines = await loadLines(db, board, ownPlacing ? [...placings, ownPlacing] : placings);
    const own = ownPlacing && lines.get(ownPlacing.id);
    return {
      board,
      lines: placings.flatMap(({ id }) => lines.get(id) ?? []),
      ...paging,
      own: own ? { ...own, page: Math.ceil(ownPlacing.position / LINES_PER_PAGE) } : null,
      clubId,
      updatedAt: edition && toReal(timeline, startOfHour(edition.hour)),
      nextUpdateAt: toReal(timeline, startOfHour((edition?.hour ?? hourOf(worldNow)) + 1)),
    };
  },
});
