import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { MOST_BANKED_WEEKS } from "@/lib/career/rules/balance";
import type { Formation } from "@/lib/squad/rules/formations";
import { ContinueButton } from "./continue-button";
import { PlayWeekButton } from "./play-week-button";
import type { Next, NextFixture } from "./views";

interface WeekPlanProps {
  next: Next;
  fixture: NextFixture;
  formation: Formation;
}

function Tasks({ next, fixture: { kind, callUp, matchId }, formation }: WeekPlanProps): ReactNode {
  const t = useTranslations("career.week");
  const isCalled = callUp.length > 0;
  const tasks = (
    [
      ["training", "/club/training", next.hasTrained, t(next.hasTrained ? "trainingDone" : "trainingTodo")],
      ["callUp", "/club/call-up", isCalled, isCalled ? t("callUpDone", { count: callUp.length }) : t("callUpTodo")],
      ["kickOff", "/club/tactics", matchId !== null, t("kickOffText", { formation })],
      ["match", matchId && `/match/${matchId}`, false, t(matchId ? "matchOpen" : "matchTodo")],
    ] as const
  ).filter(([name]) => name !== "callUp" || kind !== "friendly");
  return (
    <ol>
      {tasks.map(([name, href, isDone, text], index) => (
        <li
          key={name}
          aria-current={name === next.step ? "step" : undefined}
          className={clsx("flex items-center gap-3 rounded-sm px-2 py-1.5", name === next.step && "bg-ochre-soft")}
        >
          <span
            className={clsx(
              "grid size-8 shrink-0 place-items-center rounded-sm border-2 border-edge font-black",
              isDone ? "bg-pine text-on-accent" : name === next.step && "bg-sun text-night",
            )}
          >
            {isDone ? <Icon name="check" /> : index + 1}
          </span>
          <span className="leading-tight">
            {isDone && <span className="sr-only">{t("done")} </span>}
            {href ? (
              <Link href={href} className="link">
                {t(name)}
              </Link>
            ) : (
              <strong>{t(name)}</strong>
            )}
            <span className="mt-0.5 block text-sm text-muted">{text}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}

export function WeekPlan(props: WeekPlanProps): ReactNode {
  const t = useTranslations("career.week");
  const { step, weeks, checkpoint, board } = props.next;
  const bank = weeks && (
    <Explain text={t("bankText", { most: MOST_BANKED_WEEKS })} className="text-sm font-bold">
      {t("bank", { count: weeks.banked })}
    </Explain>
  );
  return (
    <Panel icon="whistle" title={t("title")} action={bank}>
      <div className="flex flex-col gap-2.5">
        {step === "scene" && <Notice icon="chat">{t("scene")}</Notice>}
        {board.isSacked ? <Notice icon="exit">{t("caretaker")}</Notice> : <Tasks {...props} />}
        {step === "locked" && weeks?.nextAt ? (
          <Notice icon="clock">
            {t("locked")} <Countdown until={weeks.nextAt} />
          </Notice>
        ) : (
          <ContinueButton size="lg" />
        )}
        {!board.isSacked && step !== "match" && step !== "locked" && <PlayWeekButton checkpoint={checkpoint} />}
      </div>
    </Panel>
  );
}
