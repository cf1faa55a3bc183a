import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { MatchEvent } from "@/lib/match/rules/events";
import type { GhostRule } from "@/lib/match/rules/ghost-rule";
import { minuteOf } from "../match-state";
import { useRuleWords } from "./use-rule-words";

interface RuleOutcomesProps {
  rules: readonly GhostRule[];
  players: readonly { id: string; name: string }[];
  events: readonly MatchEvent[];
}

/** What became of each rule in a match. */
export function RuleOutcomes({ rules, players, events }: RuleOutcomesProps): ReactNode {
  const t = useTranslations("match.ghost.outcomes");
  const words = useRuleWords(players);
  return (
    <ol className="flex flex-col gap-2 text-sm">
      {rules.map((rule, at) => {
        const event = events
          .filter((candidate) => candidate.type === "ghostRule")
          .find((candidate) => candidate.rule === at);
        return (
          <li key={at}>
            <Badge tone={!event ? "neutral" : event.outcome === "fired" ? "pine" : "ochre"}>
              {event ? t(event.outcome, { minute: minuteOf(event) }) : t("unused")}
            </Badge>{" "}
            {words.sentence(rule)}
            {event?.outcome === "skipped" && <span className="block text-xs text-muted">{t("whySkipped")}</span>}
          </li>
        );
      })}
    </ol>
  );
}
