import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { SECOND } from "@/lib/platform/rules/time";
import { HALF_LENGTH, POINTS, TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";
import { ROUNDS } from "@/lib/trading/rules/tables/institutions";
import { EMBLEMS, Rule } from "./institution";

const INSTITUTIONS = [...new Set(ROUNDS.map(({ name }) => name))];

const LINES = [
  ["deal", "turkey"],
  ["offer", "coffee"],
  ["snatch", "corn"],
] as const;

export function RulesInBrief(): ReactNode {
  const [t, names] = [useTranslations("table.rules"), useTranslations("table.institutions")];
  const figures = { ...POINTS, tokens: TOKENS_DEALT, seconds: HALF_LENGTH / SECOND };
  return (
    <Panel title={t("title")} icon="book">
      <ol className="grid gap-2.5">
        {LINES.map(([line, good]) => (
          <li key={line} className="flex items-center gap-3">
            <GoodIcon good={good} scale={2} />
            <p>{t.rich(line, { ...figures, b: (text) => <strong>{text}</strong> })}</p>
          </li>
        ))}
      </ol>
      <h3 className="eyebrow mt-4 font-sans text-muted">{t("rounds")}</h3>
      <ul className="mt-1.5 grid gap-1.5 text-sm">
        {INSTITUTIONS.map((name) => (
          <li key={name} className="flex items-center gap-3">
            <Icon name={EMBLEMS[name]} scale={2} className="mx-1 shrink-0 text-clay" />
            <p>
              <strong>{names(`${name}.name`)}:</strong> <Rule name={name} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
