"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Amounts } from "@/components/ground/amounts";
import { Button, ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { GOALS, goalsThatAre, rewardFor, type Goal, type Progress } from "@/lib/goals/rules/goals";
import { PLACES } from "./places";
import { useClaim, useGoalAddress, useWatchGoals } from "./use-goals";

/** Pages that need the whole window. A match is over on the server before its last seconds have been shown. */
const LIVE_PLAY = /^\/(match|duel|trade\/tables)\//;

interface BandProps {
  goal: Goal;
  isMet: boolean;
  /** How many goals are behind the club, this one included if it is met. */
  done: number;
  title: string;
  action: ReactNode;
  children: ReactNode;
}

/** One that is met stays under the top bar, so that it is seen however far down the page it was earned. */
function Band({ goal, isMet, done, title, action, children }: BandProps): ReactNode {
  const [t, path] = [useTranslations("goals"), usePathname()];
  return (
    <aside
      aria-label={t("next")}
      data-goal={goal}
      className={clsx(
        // A circular goes first: two bands at once would take a third of a phone's screen.
        "border-b-2 [body:has([data-circular])_&]:hidden",
        isMet ? "border-night bg-sun text-night [--focus-ring:var(--color-night)]" : "border-edge bg-ochre-soft",
        isMet && !LIVE_PLAY.test(path) && "sticky top-13.5 z-20",
      )}
    >
      <div className="mx-auto flex min-h-14.5 max-w-6xl items-center gap-2.5 px-3 py-1 sm:gap-4 sm:px-4">
        <Link
          href="/goals"
          aria-label={t("open", { done, all: GOALS.length })}
          className={clsx(
            "sticker mown flex h-11.5 w-10 shrink-0 -rotate-3 flex-col items-center justify-center border-2",
            "text-[0.625rem] leading-none font-extrabold shadow-none [--focus-ring:var(--color-ink)]",
          )}
        >
          <Icon name={isMet ? "check" : PLACES[goal].icon} scale={2} className="mb-0.5 text-sun" />
          {done}/{GOALS.length}
        </Link>
        <div aria-live="polite" className="flex min-w-0 grow flex-col gap-x-4 md:grow-0 md:flex-row md:items-center">
          <p className="font-display text-lg leading-none md:text-2xl">{title}</p>
          <p className="text-xs leading-tight md:text-sm">{children}</p>
        </div>
        {action}
      </div>
    </aside>
  );
}

function NextGoal({ goals }: { goals: readonly Progress[] }): ReactNode {
  const t = useTranslations("goals");
  const [path, addressOf, { claim, isPending }] = [usePathname(), useGoalAddress(), useClaim()];
  const step = useGameQuery("career.next").data?.step;
  useWatchGoals(goals);
  const [met, open] = [goalsThatAre("met", goals), goalsThatAre("open", goals)];
  const goal = met[0] ?? open[0];
  const isCoaching = step === "match" && path.startsWith("/match/");
  if (!goal || isCoaching || path === "/goals") return null;
  const band = { goal, done: GOALS.length - open.length };

  if (met.length > 0) {
    const action = (
      <Button size="sm" className="shrink-0" busy={isPending} onClick={claim}>
        {t("claim")}
      </Button>
    );
    const title = met.length > 1 ? t("severalMet", { count: met.length }) : t(`list.${goal}.met`);
    return (
      <Band {...band} isMet title={title} action={action}>
        <Amounts amounts={rewardFor(met)} className="text-sm" />
      </Band>
    );
  }

  const { href, playedAt } = PLACES[goal];
  if (playedAt && path.startsWith(playedAt)) return null;
  const address = addressOf(goal);
  const isThere = path === address.split("?")[0];
  const action = path !== address && (
    <ButtonLink href={address} size="sm" variant="secondary" className="shrink-0">
      {t("go")} <Icon name="next" />
    </ButtonLink>
  );
  return (
    <Band {...band} isMet={false} title={t(`list.${goal}.title`)} action={action}>
      {!href && step === "scene" ? t("sceneFirst") : t(`list.${goal}.${isThere ? "how" : "why"}`)}
    </Band>
  );
}

/** Under the top bar of every page: the next goal and the way to it, or a reward to claim. */
export function GoalStrip(): ReactNode {
  const { data } = useGameQuery("goals.mine");
  return data?.isShown && <NextGoal goals={data.goals} />;
}
