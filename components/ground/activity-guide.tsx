import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatDuration } from "@/components/ui/format-duration";
import { DRILLS } from "@/lib/ground/rules/balance";
import { ACTIVITIES, roomFor, strainOf, timeOf, type Athlete } from "@/lib/ground/rules/drills";
import type { OwnGroundView } from "./views";

/** What each order takes and gives, and how many more players it has room for. */
export function ActivityGuide({ ground, squad }: { ground: OwnGroundView; squad: readonly Athlete[] }): ReactNode {
  const t = useTranslations("ground");
  return (
    <dl className="grid gap-3 p-3 text-sm sm:grid-cols-3 sm:p-4">
      {ACTIVITIES.map((activity) => {
        const time = formatDuration(timeOf(activity) / ground.worldSpeed);
        const { places, free } = roomFor(ground, squad, activity);
        return (
          <div key={activity}>
            <dt className="eyebrow text-clay">{t(`squad.order.${activity}`)}</dt>
            <dd>
              {activity === "clinic"
                ? t("squad.treatment", { time })
                : t("squad.drill", {
                    time,
                    strain: strainOf(ground, activity),
                    gain: DRILLS[activity].experience,
                  })}{" "}
              <strong>
                {places > 0
                  ? t("squad.room", { free, places })
                  : t(activity === "clinic" ? "errors.noClinic" : "errors.noGym")}
              </strong>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
