import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { GHOST_BOARD } from "@/lib/match/rules/ghost-board";
import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import { freshConditions, type Board } from "./choices";
import { ActionFields, ConditionFields } from "./rule-fields";
import { useRuleWords } from "./use-rule-words";

function Clause({ word, end, children }: { word: string; end?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-2 gap-y-1 sm:grid-cols-[6.5rem_1fr_2.5rem]">
      <span className="font-display text-xl font-semibold text-sun">{word}</span>
      <div className="flex flex-wrap gap-2 max-sm:order-last max-sm:col-span-2">{children}</div>
      <span>{end}</span>
    </div>
  );
}

interface RuleCardProps {
  board: Board;
  rule: GhostRule;
  number: number;
  onChange: (rule: GhostRule) => void;
  onRemove: () => void;
}

/** One rule, chalked on the board. */
export function RuleCard({ board, rule, number, onChange, onRemove }: RuleCardProps): ReactNode {
  const t = useTranslations("match.ghost");
  const { conditions, action } = rule;
  const unused = Object.values(freshConditions(board)).find(
    ({ type }) => !conditions.some((used) => used.type === type),
  );
  return (
    <section
      aria-label={t("rule", { number })}
      className="mown flex flex-col gap-2 rounded-md border-4 border-tile p-3 shadow-print outline-2 outline-edge sm:p-4"
    >
      <div className="flex items-start gap-3">
        <span
          aria-hidden
          className="grid size-8 shrink-0 place-items-center rounded-full bg-cream font-black text-night"
        >
          {number}
        </span>
        <p className="grow self-center font-bold">{useRuleWords(board.players).sentence(rule)}</p>
        <Button variant="ghost" size="sm" icon="close" aria-label={t("removeRule", { number })} onClick={onRemove} />
      </div>
      {conditions.map((condition, at) => (
        <Clause
          key={at}
          word={t(at === 0 ? "if" : "and")}
          end={
            conditions.length > 1 && (
              <Button
                variant="ghost"
                size="sm"
                icon="minus"
                aria-label={t("removeCondition", { number: at + 1 })}
                onClick={() => onChange({ action, conditions: conditions.toSpliced(at, 1) })}
              />
            )
          }
        >
          <ConditionFields
            board={board}
            value={condition}
            onChange={(changed) => onChange({ action, conditions: conditions.with(at, changed) })}
          />
        </Clause>
      ))}
      {unused && conditions.length < GHOST_BOARD.conditions && (
        <Button
          variant="ghost"
          size="sm"
          icon="plus"
          className="self-start sm:ml-28"
          onClick={() => onChange({ action, conditions: [...conditions, unused] })}
        >
          {t("addCondition")}
        </Button>
      )}
      <Clause word={t("thenWord")}>
        <ActionFields board={board} value={action} onChange={(changed) => onChange({ conditions, action: changed })} />
      </Clause>
    </section>
  );
}
