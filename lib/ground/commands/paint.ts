import { z } from "zod";
import { amountInput, anyClub, defineCommand, transfer } from "@/lib/platform";
import { chosenGround, groundInput } from "../inputs";
import { settleOwn } from "../owned";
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
  input: groundInput.extend({
    tile: z.enum(TILE_KINDS),
    spots: z
      .array(z.object({ x: coordinate, y: coordinate }))
      .min(1)
      .max(GRID_SIZE ** 2),
  }),
  output: z.object({ painted: z.int(), gold: z.int() }),
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, tile, spots: stroke }) {
    const ground = await settleOwn(context, clubId, groundId);
    const { spots, gold } = quotePaint(ground, tile, stroke);
    uphold(shortage({ ...NO_STOCK, gold }, ground.stock));
    await transfer(context, { from: storeOf(ground.id), to: "sink:tiles", amounts: { gold }, reason: "tiles" });
    await context.db.ground.updateMany({ where: { id: ground.id }, data: { tiles: paint(ground.tiles, tile, spots) } });
    refreshGround(context, clubId);
    return { painted: spots.length, gold };
  },
});
