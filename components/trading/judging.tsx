import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { useMove } from "@/components/data/use-move";
import { Button } from "@/components/ui/button";
import { toastError } from "@/components/ui/toast";
import type { Grievance } from "@/lib/trading/rules/tables/state";
import { playerOf } from "@/lib/trading/rules/tables/outcome";
import type { PlayerView, TableView } from "@/lib/trading/rules/tables/view";
import { useTokenWords } from "./token-words";

export interface SeatedProps {
  table: TableView;
  me: PlayerView;
}

/** What one club did to another in this half, in a sentence. */
export function Charge({ table, claim }: { table: TableView; claim: Grievance }): ReactNode {
  const [t, words] = [useTranslations("table.judging"), useTokenWords()];
  const [victim, culprit] = [playerOf(table.players, claim.victimId), playerOf(table.players, claim.culpritId)];
  const facts = { victim: victim.name, culprit: culprit.name, lost: words(claim.lost), received: claim.received };
  return t(claim.snatches > 0 && claim.received === 0 ? "snatched" : claim.snatches > 0 ? "both" : "short", facts);
}

interface SittingProps extends SeatedProps {
  title: string;
  /** The words of the button by which one does nothing. */
  pass: string;
  /** The viewer still has something to decide, though they have had their own say. */
  isAwaited?: boolean;
  children: ReactNode;
}

/** The frame of a judging phase. */
export function Sitting({ table, me, title, pass, isAwaited, children }: SittingProps): ReactNode {
  const [t, done] = [useTranslations("table.judging"), useMove("setDone")];
  const { round, half } = table;
  const section = useRef<HTMLElement>(null);
  useEffect(() => void section.current?.scrollIntoView({ block: "nearest" }), []);
  // The button that was pressed goes, and the focus needs somewhere to stay.
  useEffect(() => section.current?.focus({ preventScroll: true }), [me.isDone]);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={title}
      className="grid scroll-mt-32 scroll-mb-20 outline-none animate-arrive grid-cols-1 gap-2 rounded-md border-2 border-edge bg-card p-2 shadow-print sm:p-3"
    >
      <h2 className="text-xl sm:text-2xl">{title}</h2>
      {children}
      {me.isDone ? (
        !isAwaited && <p className="text-center text-sm text-muted">{t("waiting")}</p>
      ) : (
        <Button
          variant="secondary"
          busy={done.isPending}
          onClick={() => done.mutate({ round, half, gamePhase: "judging" }, { onError: toastError })}
        >
          {pass}
        </Button>
      )}
    </section>
  );
}
