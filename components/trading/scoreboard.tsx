import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { toastError } from "@/components/ui/toast";
import { useNow } from "@/components/ui/use-now";
import { SECOND } from "@/lib/platform/rules/time";
import { HALF_LENGTH } from "@/lib/trading/rules/tables/balance";
import { ROUNDS } from "@/lib/trading/rules/tables/institutions";
import type { PlayerView, TableView } from "@/lib/trading/rules/tables/view";
import { RoundTrack, Rule } from "./institution";

const HURRY_SECONDS = 10;

function Clock({ endsAt, isTrading }: { endsAt: number; isTrading: boolean }): ReactNode {
  const [t, now] = [useTranslations("table.board"), useNow(SECOND / 4)];
  const seconds = now === null ? null : Math.ceil(Math.min(HALF_LENGTH, Math.max(0, endsAt - now)) / SECOND);
  const hurry = isTrading && seconds !== null && seconds <= HURRY_SECONDS;
  return (
    <>
      <p
        role="timer"
        aria-label={t("secondsLeft")}
        className={clsx(
          "grid size-12 shrink-0 place-items-center rounded-sm border-2 border-night text-2xl font-extrabold sm:size-14 sm:text-3xl",
          hurry ? "bg-tile text-cream" : "bg-night text-sun",
        )}
      >
        {seconds ?? "…"}
      </p>
      <p role="status" className="sr-only">
        {hurry && t("hurry", { seconds: HURRY_SECONDS })}
      </p>
    </>
  );
}

interface ScoreboardProps {
  table: TableView;
  me: PlayerView;
  clockLead: number;
}

export function Scoreboard({ table, me, clockLead }: ScoreboardProps): ReactNode {
  const t = useTranslations("table");
  const done = useMove("setDone");
  const { round, half, deadline, gamePhase, institution: name } = table;
  return (
    <div className="mown sticky top-14 z-20 flex items-center gap-2 rounded-md border-2 border-night p-1.5 sm:gap-4 sm:p-2">
      {deadline !== null && <Clock endsAt={deadline - clockLead} isTrading={gamePhase === "trading"} />}
      <div className="min-w-0 grow">
        <div className="flex items-center gap-3">
          <h1 className="font-sans text-xs font-extrabold text-sun sm:text-lg">
            {t("board.title", { round, rounds: ROUNDS.length })} ·{" "}
            {gamePhase === "judging" ? t("board.judging") : t("half", { half })}
          </h1>
          <RoundTrack round={round} />
        </div>
        <p aria-live="polite" className="text-sm leading-tight">
          <Explain text={<Rule name={name} />} className="font-bold sm:hidden">
            {t(`institutions.${name}.name`)}
          </Explain>
          <span className="max-sm:sr-only">
            <strong>{t(`institutions.${name}.name`)}:</strong> <Rule name={name} />
          </span>
        </p>
      </div>
      {!me.hasLeft && gamePhase === "trading" && (
        <Button
          variant={me.isDone ? "secondary" : "sun"}
          icon={me.isDone ? "check" : undefined}
          aria-pressed={me.isDone}
          onClick={() => done.mutate({ isDone: !me.isDone, round, half, gamePhase }, { onError: toastError })}
        >
          {t("board.done")}
        </Button>
      )}
    </div>
  );
}
