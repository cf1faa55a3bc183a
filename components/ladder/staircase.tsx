import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Explain } from "@/components/ui/explain";
import { DIVISIONS, LICENCE_LEVEL, RIGHTS } from "@/lib/duels/rules/ladder/balance";
import { Cup } from "./cup";
import type { League } from "./views";

const STEPS = {
  bronze: "h-14 bg-[#e3a070]",
  silver: "h-18 bg-[#d5dbe3]",
  gold: "h-22 bg-sun",
  platinum: "h-26 bg-[#c2e6ee]",
} as const;

/** The four divisions as the steps of a terrace, with the club's crest on its own. */
export function Staircase({ league }: { league: League }): ReactNode {
  const [t, format] = [useTranslations("ladder"), useFormatter()];
  const own = league.table.find(({ clubId }) => clubId === league.clubId)?.club;
  return (
    <div className="mown border-b-2 border-edge">
      <div className="awning" />
      <ol aria-label={t("steps.label")} className="mx-auto flex max-w-2xl items-end px-2 pt-3">
        {DIVISIONS.map((division) => {
          const isOwn = division === league.division;
          const rights = format.number(RIGHTS[division]);
          return (
            <li key={division} aria-current={isOwn || undefined} className="flex w-1/4 flex-col items-center">
              <div className="flex items-end gap-x-1 max-sm:flex-col max-sm:items-center">
                {isOwn && own && <Crest clubId={own.id} kit={own.kit} scale={2} className="max-sm:h-7 max-sm:w-6" />}
                <Cup division={division} scale={3} className="max-sm:size-12" />
              </div>
              <div
                className={clsx(
                  "-mx-px flex flex-col items-center self-stretch",
                  "border-2 border-b-0 border-night pt-1 text-night shadow-[inset_0_4px_0_#fff6,inset_4px_0_0_#0002]",
                  STEPS[division],
                )}
              >
                <span className="font-display text-lg leading-none sm:text-2xl sm:leading-none">
                  {t(`divisions.${division}`)}
                </span>
                <Explain
                  text={t("steps.explained", { rights, level: LICENCE_LEVEL[division] })}
                  className="text-xs font-extrabold"
                >
                  {t("steps.rights", { rights })}
                </Explain>
              </div>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
