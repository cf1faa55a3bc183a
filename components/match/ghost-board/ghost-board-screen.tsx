"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Panel } from "@/components/ui/panel";
import { toast } from "@/components/ui/toast";
import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import { suggestedRule, type Board } from "./choices";
import { RuleCard } from "./rule-card";
import { RuleOutcomes } from "./rule-outcomes";

function Trial({ board, rules }: { board: Board; rules: GhostRule[] }): ReactNode {
  const t = useTranslations("match.ghost.test");
  const test = useCommand("match.testGhostBoard", { repeatable: true, refreshes: [] });
  return (
    <Panel title={t("title")} icon="dice">
      <div className="flex flex-col items-start gap-3">
        <p className="text-sm text-muted">{t("text")}</p>
        <Button
          variant="secondary"
          icon="play"
          busy={test.isPending}
          reason={rules.length === 0 && t("noRules")}
          onClick={() => test.mutate({ rules })}
        >
          {t("run")}
        </Button>
        <ErrorNotice>{test.error?.message}</ErrorNotice>
        <div role="status">
          {test.data && (
            <>
              <p className="mb-2 text-lg font-black">{t("score", test.data.score)}</p>
              <RuleOutcomes rules={test.variables.rules} players={board.players} events={test.data.events} />
            </>
          )}
        </div>
      </div>
    </Panel>
  );
}

function Editor({ board }: { board: Board }): ReactNode {
  const t = useTranslations("match.ghost");
  const [draft, setDraft] = useState<GhostRule[]>();
  const save = useCommand("match.saveGhostBoard", { refreshes: ["match.ghostBoard"] });
  const rules = draft ?? board.rules;
  const isSaved = JSON.stringify(rules) === JSON.stringify(board.rules);
  const addRule = (
    <Button
      variant="secondary"
      icon="plus"
      reason={rules.length >= board.allowed && t("full")}
      onClick={() => setDraft([...rules, suggestedRule(board, rules.length + 1)])}
    >
      {t("addRule")}
    </Button>
  );
  const saveRules = (): void => save.mutate({ rules }, { onSuccess: () => toast(t("saved")) });
  return (
    <>
      <PageHeader
        title={t("title")}
        eyebrow={t("count", { used: rules.length, allowed: board.allowed })}
        lead={t.rich("lead", {
          office: (words) => (
            <Link href="/ground" className="link">
              {words}
            </Link>
          ),
        })}
        actions={
          <Button icon="check" busy={save.isPending} reason={isSaved && t("nothingToSave")} onClick={saveRules}>
            {t("save")}
          </Button>
        }
      />
      <ErrorNotice className="mb-4">{save.error?.message}</ErrorNotice>
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_20rem]">
        <div className="flex min-w-0 flex-col gap-5">
          {rules.length === 0 && (
            <Panel>
              <EmptyState icon="book" title={t("empty")}>
                {t("emptyText")}
              </EmptyState>
            </Panel>
          )}
          {rules.map((rule, at) => (
            <RuleCard
              key={at}
              board={board}
              rule={rule}
              number={at + 1}
              onChange={(changed) => setDraft(rules.with(at, changed))}
              onRemove={() => setDraft(rules.toSpliced(at, 1))}
            />
          ))}
          <div>{addRule}</div>
        </div>
        <Trial board={board} rules={rules} />
      </div>
    </>
  );
}

export function GhostBoardScreen(): ReactNode {
  return <Loaded query={useGameQuery("match.ghostBoard")}>{(board) => <Editor board={board} />}</Loaded>;
}
