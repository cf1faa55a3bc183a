import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { buildingOf } from "../ground";
import { chosenGround, placedInput } from "../inputs";
import { settleOwn } from "../owned";
import { placementProblem } from "../rules/grid";
import { refreshGround } from "../store";
import { uphold } from "../uphold";

export const move = defineCommand({
  name: "ground.move",
  summary: "Moves a building, at once and for nothing",
  access: anyClub,
  input: placedInput,
  output: nothing,
  subjects: chosenGround,
  async run(context, { clubId }, { groundId, kind, x, y }) {
    const ground = await settleOwn(context, clubId, groundId);
    uphold(placementProblem(ground.buildings, { ...buildingOf(ground, kind), x, y }));
    await context.db.building.updateMany({ where: { groundId: ground.id, kind }, data: { x, y } });
    refreshGround(context, clubId);
    return {};
  },
});
