import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { Badge, ComputerBadge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { RelativeTime } from "@/components/ui/time";
import { totalOf } from "@/lib/ground/rules/stock";
import { DuelStars } from "./duel-stars";
import { duelAddress, rivalOf, type Bill, type Result } from "./views";

const TINS = { won: "bg-pine text-on-accent", lost: "bg-danger text-on-accent", drew: "bg-sunken" };

/** One's own goals come first, as the colour already says who won. */
function Score({ side, result: { score } }: { side: Bill["side"]; result: Result }): ReactNode {
  const t = useTranslations("duel.list");
  const [ours, theirs] = side === "home" ? [score.home, score.away] : [score.away, score.home];
  const outcome = ours > theirs ? "won" : ours < theirs ? "lost" : "drew";
  return (
    <span
      className={clsx("flex w-17 shrink-0 flex-col items-center rounded-xs border-2 border-edge py-0.5", TINS[outcome])}
    >
      <span className="text-xs font-extrabold">{t("outcome", { outcome })}</span>{" "}
      <span className="text-xl leading-none font-black">
        {ours}–{theirs}
      </span>
    </span>
  );
}

export function DuelRow({ duel }: { duel: Bill }): ReactNode {
  const t = useTranslations("duel");
  const { id, kind, side, result, startedAt, hasStakes } = duel;
  const rival = rivalOf(duel);
  const [amount, count] = result ? [totalOf(result.loot), result.trophies[side]] : [0, 0];
  return (
    <li className="border-b last:border-b-0">
      <Link href={duelAddress(id)} className="flex items-center gap-3 px-3 py-2 hover:bg-ochre-soft sm:px-4">
        <Crest clubId={rival.id} kit={rival.kit} scale={2} />
        <span className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <span className="min-w-0">
            <span className="block font-extrabold wrap-anywhere">
              <bdi>{rival.name}</bdi> {rival.isComputer && <ComputerBadge />}
            </span>
            <span className="block text-sm text-muted">
              {t(`kinds.${kind}`)} · {t("list.where", { side })} · <RelativeTime at={startedAt} />
            </span>
          </span>
          {result && hasStakes && (
            <span className="flex flex-wrap items-center gap-1.5">
              {count > 0 && (
                <Badge tone="ochre" icon="trophy">
                  {t("list.trophies", { count })}
                </Badge>
              )}
              {amount > 0 && (
                <Badge tone={side === "away" ? "pine" : "danger"}>{t("list.loot", { side, amount })}</Badge>
              )}
              {side === "away" && <DuelStars stars={result.stars} />}
            </span>
          )}
        </span>
        {result ? (
          <Score side={side} result={result} />
        ) : (
          <Badge tone="clay" icon="play">
            {t("list.playing")}
          </Badge>
        )}
      </Link>
    </li>
  );
}
