import { anyClub, defineCommand, nothing } from "@/lib/platform";
import { buildingOf, settle } from "../ground";
import { ownGround, placedInput } from "../inputs";
import { placementProblem } from "../rules/grid";
import { refreshGround } from "../store";
import { uphold } from "../uphold";

export const move = defineCommand({
  name: "ground.move",
  summary: "Moves a building, at once and for nothing",
  access: anyClub,
  input: placedInput,
  output: nothing,
  subjects: ownGround,
  async run(context, { clubId }, { kind, x, y }) {
    const ground = await settle(context, clubId);
    uphold(placementProblem(ground.buildings, { ...buildingOf(ground, kind), x, y }));
    await context.db.building.updateMany({ where: { groundId: clubId, kind }, data: { x, y } });
    refreshGround(context, clubId);
    return {};
  },
});
