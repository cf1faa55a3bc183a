"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Loaded } from "@/components/ui/loaded";
import { PageHeader } from "@/components/ui/page-header";
import { Compensations } from "./compensations";
import { Fees } from "./fees";
import { ClubFinances, SportingBudget } from "./pots";
import { Staff } from "./staff";

export function BooksScreen(): ReactNode {
  const [t, format] = [useTranslations("books"), useFormatter()];
  return (
    <Loaded query={useGameQuery("books.overview")}>
      {(books) => (
        <>
          <PageHeader
            eyebrow={format.dateTime(new Date(books.month), { month: "long", year: "numeric" })}
            title={t("title")}
            lead={t("lead")}
          />
          <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
            <div className="grid gap-6 lg:col-span-2 lg:grid-cols-2">
              <SportingBudget {...books} />
              <ClubFinances {...books} />
            </div>
            <div className="lg:col-span-2">
              <Staff {...books} />
            </div>
            <Compensations {...books} />
            <Fees {...books} />
          </div>
        </>
      )}
    </Loaded>
  );
}
