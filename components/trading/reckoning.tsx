import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { RoundCharts } from "./round-charts";
import { TokenRow } from "./token-words";
import { tableAddress } from "./use-sit-down";

function Prize({ each }: { each: number }): ReactNode {
  const t = useTranslations("table.prize");
  return (
    <Notice tone={each > 0 ? "pine" : "neutral"} icon="trophy">
      <p className="flex flex-wrap items-center gap-x-3">
        {t(each > 0 ? "won" : "wonEarlier")}
        {each > 0 && (
          <>
            <TokenRow tokens={{ turkey: each, coffee: each, corn: each }} />
            <Link href="/club/ledger" className="link">
              {t("ledger")}
            </Link>
          </>
        )}
      </p>
    </Notice>
  );
}

/** What a finished table came to: the prize, each institution's effect, and the whole log. */
export function Reckoning({ tableId }: { tableId: string }): ReactNode {
  const t = useTranslations("table.charts");
  const why = useTranslations("fairPlay.prizeWithheld");
  const download = (
    <a
      download
      href={`${tableAddress(tableId)}/log.csv`}
      className="link inline-flex min-h-6 items-center gap-1.5 text-sm"
    >
      <Icon name="down" />
      {t("download")}
    </a>
  );
  return (
    <Loaded query={useGameQuery("table.results", { tableId })}>
      {({ prize, withheld, ...series }) => (
        <div className="mb-5 grid grid-cols-1 gap-5">
          {prize !== null && <Prize each={prize} />}
          {withheld && <Notice>{why(withheld)}</Notice>}
          <Panel title={t("title")} icon="scales" action={download}>
            <RoundCharts {...series} />
          </Panel>
        </div>
      )}
    </Loaded>
  );
}
