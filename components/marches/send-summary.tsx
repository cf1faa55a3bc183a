import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Figures } from "@/components/supporters/figures";
import { formatDuration } from "@/components/ui/format-duration";
import { LocalTime } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { distance } from "@/lib/world/rules/map/cells";
import { journeyTime, paceOf } from "@/lib/world/rules/marches/travel";
import { carryOf, headcount, total, upkeepOf, type Troops } from "@/lib/world/rules/supporters/troops";
import type { Route } from "./views";

/** The journey as it would be if they left now. */
export function SendSummary({ route, troops }: { route: Route; troops: Troops }): ReactNode {
  const [t, format, now] = [useTranslations("march.summary"), useFormatter(), useNow()];
  const { from, to, mission, bonus, worldSpeed } = route;
  const time = headcount(troops) > 0 ? journeyTime(from, to, troops) / worldSpeed : null;
  const cells = format.number(distance(from, to), { maximumFractionDigits: 1 });
  const journey = [
    { label: t("distance"), value: t("cells", { cells }), explained: t("distanceExplained") },
    {
      label: t("journey"),
      value: time === null ? "–" : formatDuration(time),
      explained: time === null ? t("choose") : t("journeyExplained", { pace: paceOf(troops) * worldSpeed }),
    },
  ];
  const attack = Math.round(total(troops, (supporter) => supporter.attack) * (1 + bonus));
  const awayDay = [
    { label: t("attack"), value: format.number(attack), explained: t("attackExplained", { bonus }) },
    { label: t("carries"), value: format.number(carryOf(troops)), explained: t("carriesExplained") },
  ];
  const help = [{ label: t("eats"), value: format.number(upkeepOf(troops)), explained: t("eatsExplained") }];
  return (
    <>
      <p className="mown rounded-sm px-3 py-2 text-center">
        <span className="eyebrow block">{t("arrival")}</span>{" "}
        <span className={time === null ? "text-sm" : "font-display text-4xl"}>
          {time === null || now === null ? t("choose") : <LocalTime at={now + time} />}
        </span>
      </p>
      <Figures figures={[...journey, ...(mission === "attack" ? awayDay : help)]} className="grid-cols-2" />
    </>
  );
}
