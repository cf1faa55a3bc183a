import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { Happening } from "@/lib/trading/rules/tables/happenings";
import { institutionOf } from "@/lib/trading/rules/tables/institutions";
import { NO_TOKENS } from "@/lib/trading/rules/tables/tokens";
import type { TableView } from "@/lib/trading/rules/tables/view";
import { useTokenWords } from "./token-words";
import type { LogEntry } from "./use-table";

const LOOKS: Partial<Record<Happening["kind"], string>> = {
  snatched: "font-extrabold text-danger",
  shamed: "font-bold text-clay",
  convicted: "font-bold text-clay",
  suspended: "font-bold text-clay",
  dealt: "font-extrabold",
};

function Line({ line, table, viewerId }: { line: Happening; table: TableView; viewerId: string }): ReactNode {
  const [t, words] = [useTranslations("table"), useTokenWords()];
  const { kind, round, half, fromId, toId, points = 0 } = line;
  const isOthers = (kind === "dealt" || kind === "banked") && fromId !== viewerId;
  // A line with no half was stored before amounts were, and would say too little.
  if (isOthers || half === undefined) return null;
  const nameOf = (clubId?: string): string => table.players.find(({ id }) => id === clubId)?.name ?? t("log.someone");
  const { name } = institutionOf(round);
  return (
    <p className={clsx("py-0.5", LOOKS[kind])}>
      {t(`log.${kind}`, {
        from: nameOf(fromId),
        to: nameOf(toId),
        gives: words(line.delivered ?? line.offering ?? NO_TOKENS),
        asks: words(line.returned ?? line.requesting ?? NO_TOKENS),
        institution: t(`institutions.${name}.name`),
        rule: name,
        round,
        half,
        points,
      })}
    </p>
  );
}

interface TableLogProps {
  log: readonly LogEntry[];
  table: TableView;
  viewerId: string;
}

/** Everything that happens, in words, and read aloud as it does. */
export function TableLog({ log, ...rest }: TableLogProps): ReactNode {
  const t = useTranslations("table.log");
  const lines = log.flatMap(({ version, happened }) =>
    happened.map((line, index) => ({ key: `${version}/${index}`, line })),
  );
  return (
    <Panel title={t("title")} icon="chat" flush>
      <div
        role="log"
        aria-label={t("title")}
        tabIndex={0}
        className="max-h-52 overflow-y-auto px-3 py-2 text-sm wrap-anywhere"
      >
        {lines.length === 0 && <p className="text-muted">{t("empty")}</p>}
        {lines.toReversed().map(({ key, line }) => (
          <Line key={key} line={line} {...rest} />
        ))}
      </div>
    </Panel>
  );
}
