import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Footballer } from "@/components/art/footballer";
import { useCommand } from "@/components/data/use-command";
import { Amounts } from "@/components/ground/amounts";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { ErrorNotice } from "@/components/ui/notice";
import { isEmpty } from "@/lib/ground/rules/stock";
import { SIDES, type Side } from "@/lib/match/rules/pitch";
import type { Strips } from "@/lib/match/rules/strips";
import { AlertClock } from "./alert-clock";
import { useSecondsLeft } from "./use-seconds-left";
import type { DuelState } from "./views";

const IN_THE_PHOTO = 4;
/** Letters that fill two lines of a corner in the large type. */
const LONG_NAME = 22;

function Corner({ duel, side }: { duel: DuelState; side: Side }): ReactNode {
  const t = useTranslations("duel.poster");
  const { id, name, kit, isComputer } = duel.teams[side];
  const isCrowded = SIDES.some((each) => duel.teams[each].name.length > LONG_NAME);
  return (
    <div className="flex min-w-0 flex-col items-center gap-1.5 text-center">
      <Crest clubId={id} kit={kit} scale={3} />
      <p
        className={clsx(
          "line-clamp-3 font-display leading-none wrap-anywhere",
          isCrowded ? "sm:text-2xl" : "text-lg sm:text-4xl",
        )}
      >
        <bdi>{name}</bdi>
      </p>
      <p className="eyebrow text-sun">{t(side)}</p>
      {isComputer && <ComputerBadge />}
    </div>
  );
}

function Stakes({ duel: { kind, hasStakes, crowd, teams, pool } }: { duel: DuelState }): ReactNode {
  const t = useTranslations("duel.poster");
  if (!hasStakes) return <p>{t(kind === "friendly" ? "neutral" : "household")}</p>;
  return (
    <div>
      <p className="flex flex-wrap items-center justify-center gap-x-3 text-lg">
        <span className="eyebrow text-clay">{t("atStake")}</span>
        {isEmpty(pool) ? t("emptyPool") : <Amounts amounts={pool} />}
      </p>
      {crowd !== "neutral" && <p className="text-muted">{t("crowd", { club: teams[crowd].name })}</p>}
    </div>
  );
}

/** The bill for a duel that one has not come to: who plays, for what, and the way in. */
export function Poster({ duel, strips }: { duel: DuelState; strips: Strips }): ReactNode {
  const [t, kinds] = [useTranslations("duel"), useTranslations("match.duels")];
  const { id: duelId, teams, passage, side, programme } = duel;
  const seconds = useSecondsLeft(duel.alertLeft);
  const { mutate, error, isPending } = useCommand("duel.join");
  const isOpen = seconds > 0 || passage !== null;
  return (
    <div className="mx-auto flex max-w-3xl flex-col overflow-clip rounded-md border-2 border-edge bg-card shadow-print">
      <h1 className="sr-only">{t("poster.title", { home: teams.home.name, away: teams.away.name })}</h1>
      <div className="mown grid grid-cols-[minmax(0,1fr)_auto_minmax(0,1fr)] items-start gap-x-2 gap-y-3 px-2 py-3 sm:px-8 sm:py-4">
        <p className="eyebrow col-span-3 text-center text-sun">{kinds(duel.kind)}</p>
        <Corner duel={duel} side="home" />
        <div className="grid h-21 place-items-center font-display text-5xl text-sun">
          {seconds > 0 ? <AlertClock seconds={seconds} /> : t("poster.versus")}
        </div>
        <Corner duel={duel} side="away" />
      </div>
      {/* There are only seconds to answer, so on a phone the buttons come before the photograph. */}
      <div
        aria-hidden
        className="turf grid grid-cols-2 gap-6 overflow-hidden border-t-2 border-night px-2 py-3 max-sm:order-last sm:border-b-2"
      >
        {SIDES.map((each) => (
          <div key={each} className="flex justify-center">
            {programme.teams[each].players.slice(1, 1 + IN_THE_PHOTO).map(({ id }) => (
              <Footballer
                key={id}
                playerId={id}
                kit={strips[each].outfield}
                scale={3}
                className="max-sm:nth-[n+3]:hidden"
              />
            ))}
          </div>
        ))}
      </div>
      <div className="flex flex-col items-center gap-2 p-3 text-center max-sm:text-sm sm:gap-3 sm:p-6">
        <Stakes duel={duel} />
        <p role="status" className="flex items-center gap-2 font-bold">
          {!isOpen && <Icon name="ball" scale={2} className="animate-bounce-ball" />}
          {t(
            seconds > 0
              ? duel.gate > 0
                ? "alert.doubleGate"
                : "alert.orBoard"
              : isOpen
                ? "poster.live"
                : "poster.playing",
          )}
        </p>
        <ErrorNotice>{error?.message}</ErrorNotice>
        {isOpen && (
          <div data-tray className="flex flex-wrap items-start justify-center gap-3">
            <Button
              icon="whistle"
              busy={isPending}
              reason={side === "home" && seconds === 0 && t("errors.tooLate")}
              onClick={() => mutate({ duelId, as: "coach" })}
            >
              {t("actions.coach")}
            </Button>
            <Button variant="secondary" icon="play" onClick={() => mutate({ duelId, as: "watcher" })}>
              {t("actions.watch")}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
