import { hours, type Figures } from "./figure";
import { GROUND_FIGURES } from "./ground";
import { PEOPLE_FIGURES } from "./people";
import { TEAM_FIGURES } from "./team";
import { WORLD_FIGURES } from "./world";

/** Every figure that the help's texts may quote, by the name of its placeholder. */
export function allFigures({ weekUnlockHours }: { readonly weekUnlockHours: number }): Figures {
  const weekUnlock = weekUnlockHours ? hours(weekUnlockHours) : null;
  return { ...TEAM_FIGURES, ...GROUND_FIGURES, ...WORLD_FIGURES, ...PEOPLE_FIGURES, weekUnlock };
}
