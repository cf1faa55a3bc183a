import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { Panel } from "@/components/ui/panel";
import { SECOND } from "@/lib/platform/rules/time";
import { HALF_LENGTH, POINTS, TOKENS_DEALT } from "@/lib/trading/rules/tables/balance";

const LINES = [
  ["deal", "turkey"],
  ["offer", "coffee"],
  ["snatch", "corn"],
] as const;

export function RulesInBrief(): ReactNode {
  const t = useTranslations("table.rules");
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
    </Panel>
  );
}
