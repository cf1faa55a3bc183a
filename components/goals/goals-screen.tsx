"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Amounts } from "@/components/ground/amounts";
import { Badge } from "@/components/ui/badge";
import { Button, ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import { goalsThatAre, rewardFor, type Progress } from "@/lib/goals/rules/goals";
import { PLACES } from "./places";
import { useClaim, useGoalAddress, useWatchGoals } from "./use-goals";

function GoalLine({ goal, state, isNext }: Progress & { isNext: boolean }): ReactNode {
  const t = useTranslations("goals");
  const [addressOf, { claim, isPending }] = [useGoalAddress(), useClaim()];
  const title = t(`list.${goal}.title`);
  return (
    <li className={clsx("flex items-start gap-4 border-b p-3 sm:p-4", isNext && "bg-ochre-soft")}>
      <span
        className={clsx(
          "grid h-18 w-14 shrink-0 place-items-center",
          state === "open" ? "sticker-gap text-muted" : "sticker mown -rotate-3 text-sun",
        )}
      >
        <Icon name={PLACES[goal].icon} scale={3} />
      </span>
      <div className="min-w-0 grow">
        <h2 className="text-2xl leading-none">{title}</h2>
        {state === "open" && <p className="mt-1 text-sm text-muted">{t(`list.${goal}.text`)}</p>}
        <div className="mt-1.5 flex min-h-9 items-center justify-between gap-3">
          <Amounts amounts={rewardFor([goal])} className="text-sm" />
          {state === "claimed" && (
            <Badge tone="pine" icon="check">
              {t("claimed")}
            </Badge>
          )}
          {state === "met" && (
            <Button size="sm" busy={isPending} onClick={claim}>
              {t("claim")}
            </Button>
          )}
          {state === "open" && (
            <ButtonLink href={addressOf(goal)} size="sm" variant={isNext ? "sun" : "secondary"}>
              {t("go")}
              <span className="sr-only">: {title}</span> <Icon name="next" />
            </ButtonLink>
          )}
        </div>
      </div>
    </li>
  );
}

function ShowSwitch({ isShown }: { isShown: boolean }): ReactNode {
  const [t, router] = [useTranslations("goals"), useRouter()];
  const { mutate, isPending } = useCommand("goals.show", { repeatable: true });
  // It is the layout, drawn on the server, that puts the strip on a page.
  const toggle = (): void => mutate({ isShown: !isShown }, { onSuccess: () => router.refresh(), onError: toastError });
  return (
    <Button variant="secondary" size="sm" busy={isPending} onClick={toggle}>
      {t(isShown ? "hide" : "show")}
    </Button>
  );
}

function Goals({ goals, isShown, president }: View<"goals.mine"> & { president: ReactNode }): ReactNode {
  const t = useTranslations("goals");
  useWatchGoals(goals);
  const isFinished = goals.every(({ state }) => state === "claimed");
  const [next] = goalsThatAre("open", goals);
  return (
    <>
      <PageHeader art={president} eyebrow={t("eyebrow")} title={t("title")} lead={t(isFinished ? "over" : "lead")} />
      <Panel flush>
        <ol className="grid md:grid-cols-2">
          {goals.map((progress) => (
            <GoalLine key={progress.goal} {...progress} isNext={progress.goal === next} />
          ))}
        </ol>
        <div className="flex flex-wrap justify-end gap-3 p-3 sm:p-4">
          <ButtonLink href="/help/routine" variant="secondary" size="sm" icon="book">
            {t("routine")}
          </ButtonLink>
          {!isFinished && <ShowSwitch isShown={isShown} />}
        </div>
      </Panel>
    </>
  );
}

/** `president` is his portrait, drawn on the server. */
export function GoalsScreen({ president }: { president: ReactNode }): ReactNode {
  return <Loaded query={useGameQuery("goals.mine")}>{(view) => <Goals {...view} president={president} />}</Loaded>;
}
