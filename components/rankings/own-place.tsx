import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { liveTally } from "@/lib/rankings/rules/boards";
import { History } from "./history";
import { Emblem, Movement } from "./marks";
import type { Table } from "./views";

/** Where the viewer's club or alliance stands, and how it got there. */
export function OwnPlace({ table: { board, own, nextUpdateAt } }: { table: Table }): ReactNode {
  const [t, format] = [useTranslations("rankings"), useFormatter()];
  if (!own) {
    return (
      <Panel title={t("own.title")} icon="flag">
        <p className="mb-3 text-muted">{t("own.noAlliance")}</p>
        <ButtonLink href="/alliance">{t("own.findAlliance")}</ButtonLink>
      </Panel>
    );
  }
  const tally = liveTally(board);
  if (tally && own.score === 0) {
    return (
      <Panel title={t("own.title")} icon="clash">
        <p className="mb-3 text-muted">{t(`own.unscored.${tally}`)}</p>
        <ButtonLink href="/world/supporters">{t("own.recruit")}</ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel title={t("own.title")} icon="chart">
      <div className="mb-4 flex items-center gap-4">
        <Emblem line={own} scale={3} />
        <div className="min-w-0">
          <p className="flex items-center gap-3">
            {own.rank !== null && (
              <span className="text-3xl leading-none font-black">{t("own.rank", { rank: own.rank })}</span>
            )}{" "}
            <Movement line={own} />
          </p>
          <bdi className="block leading-tight font-extrabold wrap-anywhere">{own.name}</bdi>
          <p className="text-sm text-muted">
            {t(`boards.${board}.name`)}: {format.number(own.score)}
          </p>
        </div>
      </div>
      {own.rank === null ? (
        <p className="text-sm text-muted">
          {t.rich("own.entering", { countdown: () => <Countdown until={nextUpdateAt} /> })}
        </p>
      ) : (
        <History board={board} id={own.id} />
      )}
    </Panel>
  );
}
