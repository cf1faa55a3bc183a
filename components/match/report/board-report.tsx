import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import type { MatchEvent } from "@/lib/match/rules/events";
import { RuleOutcomes } from "../ghost-board/rule-outcomes";
import type { MatchState } from "../match-state";

export function BoardReport({ match, events }: { match: MatchState; events: readonly MatchEvent[] }): ReactNode {
  const t = useTranslations("match.ghost");
  if (match.ghostBoard.length === 0) return null;
  const own = events.filter((event) => event.type === "ghostRule" && event.side === match.side);
  const edit = (
    <Link href="/club/ghost-board" className="link text-sm">
      {t("edit")}
    </Link>
  );
  return (
    <Panel title={t("title")} icon="book" action={edit}>
      <RuleOutcomes rules={match.ghostBoard} players={match.squad} events={own} />
      <p className="mt-2 text-xs text-muted">{t(match.duel ? "inDuel" : "watched")}</p>
    </Panel>
  );
}
