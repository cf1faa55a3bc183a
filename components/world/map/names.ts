import { useFormatter, useTranslations } from "next-intl";
import { landAt } from "@/components/art/world/country";
import { RESOURCES } from "@/lib/platform/rules/resources";
import type { Cell } from "@/lib/world/rules/map/cells";
import { landmarkAt, type Landmark } from "@/lib/world/rules/map/landmarks";
import { kindsIn, type Troops } from "@/lib/world/rules/supporters/troops";
import type { Place } from "../views";

/** A ground by its name, and any other cell by what is on it. */
export function useCellName(): (cell: Cell, place: Place | null) => string {
  const t = useTranslations("world");
  return ({ x, y }, place) => {
    if (place?.ground) return place.name ?? place.club?.name ?? "";
    if (x === 0 && y === 0) return t("arena.title");
    const landmark = landmarkAt({ x, y });
    return landmark ? t(`landmarks.types.${landmark.type}`) : t(`lands.${landAt(x, -y)}`);
  };
}

/** "+25% gold and +25% corn" */
export function useBonusWords(): (landmark: Landmark) => string {
  const t = useTranslations("world.landmarks");
  const format = useFormatter();
  return ({ bonus }) =>
    format.list(
      RESOURCES.flatMap((resource) => (bonus[resource] ? t("bonus", { share: bonus[resource], resource }) : [])),
    );
}

/** "30 Regulars and 10 Stewards" */
export function useTroopWords(): (troops: Troops) => string {
  const t = useTranslations("supporters.kinds");
  const format = useFormatter();
  return (troops) => format.list(kindsIn(troops).map((kind) => `${format.number(troops[kind])} ${t(kind)}`));
}
