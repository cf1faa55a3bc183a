import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Fit } from "@/lib/squad/rules/positions";
import { FIT_LOOK } from "./fit-look";

export function FitLegend(): ReactNode {
  const t = useTranslations("squad.fit");
  return (
    <ul className="mt-2 flex flex-wrap justify-center gap-x-4 gap-y-1 text-xs font-bold text-muted">
      {(Object.keys(FIT_LOOK) as Fit[]).map((fit) => (
        <li key={fit} className="flex items-center gap-1.5">
          <span className={`size-3 rounded-xs border border-night ${FIT_LOOK[fit]}`} />
          {t(fit)}
        </li>
      ))}
    </ul>
  );
}
