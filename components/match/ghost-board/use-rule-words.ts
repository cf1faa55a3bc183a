import { useFormatter, useTranslations } from "next-intl";
import type { GhostAction, GhostCondition, GhostRule } from "@/lib/match/rules/ghost-rule";
import { SETTINGS } from "./choices";

interface RuleWords {
  setting(setting: (typeof SETTINGS)[number]): string;
  sentence(rule: GhostRule): string;
}

/** Says a rule in plain words. */
export function useRuleWords(players: readonly { id: string; name: string }[]): RuleWords {
  const t = useTranslations();
  const format = useFormatter();
  const nameOf = (id: string): string =>
    players.find((player) => player.id === id)?.name ?? t("match.ghost.absentPlayer");

  const option = (value: (typeof SETTINGS)[number][1]): string =>
    typeof value === "boolean" ? t(value ? "match.ghost.yes" : "match.ghost.no") : t(`squad.options.${value}`);
  const setting: RuleWords["setting"] = ([name, value]) => `${t(`squad.instructions.${name}.label`)}: ${option(value)}`;

  function when(condition: GhostCondition): string {
    if (condition.type === "score") return t(`match.ghost.scores.${condition.state}`);
    if (condition.type === "redCard") return t(`match.ghost.reds.${condition.team}`);
    return t(`match.ghost.when.${condition.type}`, {
      ...condition,
      player: "playerId" in condition ? nameOf(condition.playerId) : "",
    });
  }

  function then(action: GhostAction): string {
    switch (action.type) {
      case "formation":
        return t("match.ghost.then.formation", { formation: action.formation });
      case "instruction":
        return SETTINGS.filter(([name, value]) => action.set[name] === value)
          .map(setting)
          .join(", ");
      case "substitution":
        return t("match.ghost.then.substitution", { on: nameOf(action.onId), off: nameOf(action.offId) });
      case "chalk":
        return t(`match.touchline.orders.${action.order}.name`);
    }
  }

  return {
    setting,
    sentence: ({ conditions, action }) =>
      t("match.ghost.sentence", { when: format.list(conditions.map(when)), then: then(action) }),
  };
}
