import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Panel } from "@/components/ui/panel";
import type { TableChanged } from "@/lib/trading";
import { playerOf } from "@/lib/trading/rules/tables/offers";
import type { Offer } from "@/lib/trading/rules/tables/state";
import { useTokenWords } from "./token-words";

function useSentence(viewerId: string): (news: TableChanged) => string {
  const [t, words] = [useTranslations("table.log"), useTokenWords()];
  return (news) => {
    const { move, players, closedOffer, activeTradeOffers } = news;
    const [made] = activeTradeOffers;
    const parties = ({ offererId, targetId }: Offer): { offerer: string; target: string } => ({
      offerer: playerOf(players, offererId).name,
      target: playerOf(players, targetId).name,
    });
    const me = players.find(({ id }) => id === viewerId);
    if (news.gamePhase === "results") return t("over");
    if (news.opensHalf && me) return t("dealt", { half: news.half, tokens: words(me.tokens), banked: me.bankedPoints });
    if (move.type === "offer" && made) {
      return t("offered", { ...parties(made), gives: words(made.offering), asks: words(made.requesting) });
    }
    if (closedOffer && closedOffer.status !== "lapsed") {
      const { status, delivered, returned } = closedOffer;
      return t(status, { ...parties(closedOffer), gives: words(delivered), asks: words(returned) });
    }
    const mover = players.find(({ id }) => id === move.clubId);
    if (!mover) return move.type === "leave" ? t("someoneLeft") : "";
    if (move.type === "done") return t(mover.isDone ? "done" : "notDone", { club: mover.name });
    return t(move.type === "leave" ? "left" : "sat", { club: mover.name });
  };
}

/** Everything that happens, in words, and read aloud as it does. */
export function TableLog({ log, viewerId }: { log: readonly TableChanged[]; viewerId: string }): ReactNode {
  const [t, sentence] = [useTranslations("table.log"), useSentence(viewerId)];
  return (
    <Panel title={t("title")} icon="chat" flush>
      <div role="log" aria-label={t("title")} tabIndex={0} className="max-h-44 overflow-y-auto px-3 py-2 text-sm">
        {log.length === 0 && <p className="text-muted">{t("empty")}</p>}
        {log.toReversed().map((news) => (
          <p
            key={news.version}
            className={clsx(
              "py-0.5 empty:hidden",
              news.closedOffer?.status === "snatched" && "font-extrabold text-danger",
            )}
          >
            {sentence(news)}
          </p>
        ))}
      </div>
    </Panel>
  );
}
