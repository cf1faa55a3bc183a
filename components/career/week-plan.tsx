import clsx from "clsx";
import { useTranslations } from "next-intl";
import Link from "next/link";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import type { Step } from "@/lib/career/rules/steps";
import type { Formation } from "@/lib/squad/rules/formations";
import { ContinueButton } from "./continue-button";
import type { NextFixture } from "./views";

interface WeekPlanProps {
  step: Step;
  fixture: NextFixture;
  formation: Formation;
}

export function WeekPlan({ step, fixture: { callUp, matchId }, formation }: WeekPlanProps): ReactNode {
  const t = useTranslations("career.week");
  const tasks = [
    {
      name: "callUp",
      href: "/club/call-up",
      text: callUp.length > 0 ? t("callUpDone", { count: callUp.length }) : t("callUpTodo"),
    },
    { name: "kickOff", href: "/club/tactics", text: t("kickOffText", { formation }) },
    { name: "match", href: matchId && `/match/${matchId}`, text: t(matchId ? "matchOpen" : "matchTodo") },
  ] as const;
  const current = tasks.findIndex(({ name }) => name === step);
  return (
    <Panel icon="whistle" title={t("title")}>
      <ol className="mb-4 flex flex-col gap-1">
        {tasks.map(({ name, href, text }, index) => (
          <li
            key={name}
            aria-current={index === current ? "step" : undefined}
            className={clsx("flex items-center gap-3 rounded-sm p-2", index === current && "bg-ochre-soft")}
          >
            <span
              className={clsx(
                "grid size-8 shrink-0 place-items-center rounded-sm border-2 border-edge font-black",
                index < current ? "bg-pine text-on-accent" : index === current && "bg-sun text-night",
              )}
            >
              {index < current ? <Icon name="check" /> : index + 1}
            </span>
            <span className="leading-tight">
              {index < current && <span className="sr-only">{t("done")} </span>}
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
      <ContinueButton size="lg" className="w-full" />
    </Panel>
  );
}
