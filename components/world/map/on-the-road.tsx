import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { JOURNEY_LOOKS } from "../looks";
import { Door } from "./door";
import { Seal } from "./marks";
import { useCellName } from "./names";
import type { Journey } from "./use-journeys";

const SOONEST = 4;

/** In words, the movements that the map draws. */
export function OnTheRoad({ journeys }: { journeys: readonly Journey[] }): ReactNode {
  const t = useTranslations("world.road");
  const nameOf = useCellName();
  if (journeys.length === 0) return null;
  const named = (end: Journey["to"]): string => end.name ?? nameOf(end, null);
  return (
    <Panel
      title={t("title")}
      icon="clock"
      className="md:col-span-2"
      action={<Door href="/world/movements">{t("all", { count: journeys.length })}</Door>}
    >
      <ul className="grid gap-x-8 gap-y-2 md:grid-cols-2">
        {journeys.slice(0, SOONEST).map(({ id, kind, from, to, arrivesAt }) => (
          <li key={id} className="flex items-center gap-2 text-sm">
            <Seal {...JOURNEY_LOOKS[kind]} />
            <span className="min-w-0 grow wrap-anywhere">{t(kind, { from: named(from), to: named(to) })}</span>
            <strong>
              <Countdown until={arrivesAt} />
            </strong>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
