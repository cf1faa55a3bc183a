import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useConnection } from "@/components/data/use-connection";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { LocalTime, RelativeTime } from "@/components/ui/time";
import type { CommandResult } from "@/lib/game/types";
import { AWAY_AFTER } from "@/lib/ground/rules/balance";
import { isEmpty, NO_STOCK, plus } from "@/lib/ground/rules/stock";
import { Amounts } from "./amounts";
import type { OwnGroundView } from "./views";

type Away = CommandResult<"ground.checkIn">["away"];

const CHECK_IN_EVERY = AWAY_AFTER / 6;
/** More would push the ground off a phone's screen. The inbox has them all. */
const WORKS_NAMED = 3;

/** Checks in on arriving, on coming back to the tab or the network, and now and then while the ground is on screen. */
function useAway(isLive: boolean): [Away, () => void] {
  const [away, setAway] = useState<Away>(null);
  const { mutate } = useCommand("ground.checkIn", { repeatable: true });
  useEffect(() => {
    if (!isLive) return undefined;
    function checkIn(): void {
      if (!document.hidden) mutate({}, { onSuccess: (result) => setAway((shown) => result.away ?? shown) });
    }
    checkIn();
    const timer = setInterval(checkIn, CHECK_IN_EVERY);
    document.addEventListener("visibilitychange", checkIn);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", checkIn);
    };
  }, [isLive, mutate]);
  return [away, () => setAway(null)];
}

/** Says that the ground on screen is as last seen, or on return what happened meanwhile. */
export function AwayNote({ ground }: { ground: OwnGroundView }): ReactNode {
  const [t, format, connection] = [useTranslations("ground"), useFormatter(), useConnection()];
  const [away, dismiss] = useAway(connection === "live");
  if (connection === "lost") {
    return (
      <Notice tone="sea" icon="clock" className="mb-3">
        {t.rich("offline.text", { when: () => <LocalTime at={ground.asOf} /> })}
      </Notice>
    );
  }
  if (!away) return null;
  const waiting = ground.buildings.map(({ takings }) => takings).reduce(plus, NO_STOCK);
  const finished = away.finished
    .slice(0, WORKS_NAMED)
    .map(({ kind, level }) => t("away.level", { building: t(`buildings.${kind}`), level }));
  if (away.finished.length > WORKS_NAMED) finished.push(t("away.more", { count: away.finished.length - WORKS_NAMED }));
  return (
    <section role="status" className="sticker mb-3 flex flex-wrap items-center gap-3 bg-ochre-soft px-3 py-2">
      <div className="flex-1 basis-64 text-sm">
        <h2 className="text-xl">{t("away.title")}</h2>
        <p>
          {t.rich("away.since", { when: () => <RelativeTime at={away.since} /> })}{" "}
          {finished.length > 0 && t("away.finished", { works: format.list(finished) })}{" "}
          {away.workouts > 0 && t("away.workouts", { count: away.workouts })}{" "}
          {!isEmpty(waiting) && t.rich("collect.waiting", { takings: () => <Amounts amounts={waiting} /> })}
        </p>
      </div>
      <Button variant="secondary" size="sm" icon="check" onClick={dismiss}>
        {t("away.dismiss")}
      </Button>
    </section>
  );
}
