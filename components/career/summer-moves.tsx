import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { View } from "@/lib/game/types";

export function SummerMoves({ season }: { season: View<"career.history">["seasons"][number] }): ReactNode {
  const t = useTranslations("career.summer");
  const format = useFormatter();
  const left = season.left.map(({ name, reason }) => `${name} (${t(`reasons.${reason}`)})`);
  const arrived = season.arrived.map(({ name }) => name);
  return (
    <>
      {left.length > 0 ? t("left", { names: format.list(left) }) : t("nobodyLeft")}{" "}
      {arrived.length > 0 && t("arrived", { names: format.list(arrived) })}
    </>
  );
}
