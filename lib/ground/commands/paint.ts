import { z } from "zod";
import { amountInput, anyClub, balanceOf, defineCommand, transfer } from "@/lib/platform";
import { settle } from "../ground";
import { ownGround } from "../inputs";
import { GRID_SIZE } from "../rules/grid";
import { quotePaint } from "../rules/routes";
import { NO_STOCK } from "../rules/stock";
import { paint, TILE_KINDS } from "../rules/tiles";
import { shortage } from "../rules/works";
import { refreshGround, storeOf } from "../store";
import { uphold } from "../uphold";

const coordinate = amountInput({ min: 0, max: GRID_SIZE - 1 });

export const paintTiles = defineCommand({
  name: "ground.paint",
  summary: "Paints tiles, all or none. Those under a building or already of that kind are skipped and not charged",
  access: anyClub,
  input: z.object({
    tile: z.enum(TILE_KINDS),
    spots: z
      .array(z.object({ x: coordinate, y: coordinate }))
      .min(1)
      .max(GRID_SIZE ** 2),
  }),
  output: z.object({ painted: z.int(), gold: z.int() }),
  subjects: ownGround,
  async run(context, { clubId }, { tile, spots: stroke }) {
    const ground = await settle(context, clubId);
    const { spots, gold } = quotePaint(ground, tile, stroke);
    uphold(shortage({ ...NO_STOCK, gold }, await balanceOf(context.db, storeOf(clubId))));
    await transfer(context, { from: storeOf(clubId), to: "sink:tiles", amounts: { gold }, reason: "tiles" });
    await context.db.ground.updateMany({ where: { id: clubId }, data: { tiles: paint(ground.tiles, tile, spots) } });
    refreshGround(context, clubId);
    return { painted: spots.length, gold };
  },
});
