import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { CaseFile } from "./case-file";

/** An alliance's cases, or a club's own wherever they were brought. A club with none is shown nothing. */
export function Cases({ of, viewerId }: { of: "club" | "alliance"; viewerId: string }): ReactNode {
  const t = useTranslations("law.cases");
  const pages = usePages();
  const query = useGameQuery("law.cases", { of, before: pages.before }, { keepPrevious: true });
  if (of === "club" && query.data?.cases.length === 0) return null;
  const toHistory = (
    <ButtonLink variant="secondary" href="/trade/history">
      {t("empty.action")}
    </ButtonLink>
  );
  return (
    <Panel title={t(of)} icon="scales" flush>
      <Paged pages={pages} query={query}>
        {({ cases }) =>
          cases.length === 0 ? (
            <EmptyState icon="scales" title={t("empty.title")} action={toHistory}>
              {t("empty.text")}
            </EmptyState>
          ) : (
            <ul aria-label={t(of)}>
              {cases.map((file) => (
                <CaseFile key={file.id} file={file} viewerId={viewerId} />
              ))}
            </ul>
          )
        }
      </Paged>
    </Panel>
  );
}
