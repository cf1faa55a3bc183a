"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { SUPPORTER_KINDS } from "@/lib/world/rules/supporters/troops";
import { FigureTable, type TableProps } from "./figure-table";

const COLUMNS = ["attack", "foot", "wheels", "speed", "carries", "eats"] as const;

export function Supporters({ words }: TableProps): ReactNode {
  const [t, format] = [useTranslations("supporters"), useFormatter()];
  const rows = SUPPORTER_KINDS.map((kind) => {
    const figures = { ...SUPPORTERS[kind], ...SUPPORTERS[kind].defence };
    return {
      key: kind,
      name: (
        <span className="flex items-center gap-2">
          <SupporterSprite kind={kind} />
          <span>
            {t(`kinds.${kind}`)}{" "}
            <span className="block text-xs font-normal whitespace-nowrap text-muted">
              {t(`moves.${figures.moves}`)}
            </span>
          </span>
        </span>
      ),
      figures: [...COLUMNS.map((column) => figures[column]), figures.cost].map((figure) => format.number(figure)),
    };
  });
  const headings = [words.supporter, ...COLUMNS.map((column) => t(`figures.${column}`)), words.cost];
  return <FigureTable label={t("title")} headings={headings} rows={rows} />;
}
