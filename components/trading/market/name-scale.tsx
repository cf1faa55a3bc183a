import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { FILLS, TINTS } from "@/components/ui/tone";
import { NAME_FROM, REPUTATION } from "@/lib/trading/rules/market/balance";
import { OUTCOMES } from "@/lib/trading/rules/market/deal";
import type { Reputation } from "@/lib/trading/rules/market/reputation";
import { NAME_TONES, OUTCOME_ICONS, OUTCOME_TONES } from "./marks";

const BANDS = [
  ["bad", 0, NAME_FROM.doubtful],
  ["doubtful", NAME_FROM.doubtful, NAME_FROM.good],
  ["good", NAME_FROM.good, NAME_FROM.trusted],
  ["trusted", NAME_FROM.trusted, 100],
] as const;

/** Where a score stands among the names, what it is made of, and the sum that gives it. */
export function NameScale({ reputation: { score, name, marks, feePercent } }: { reputation: Reputation }): ReactNode {
  const t = useTranslations("market");
  const { start, shortCounts, snatchCounts } = REPUTATION;
  const sum = {
    ...start,
    kept: marks.honoured.weight,
    broken: marks.short.weight + marks.snatched.weight,
    result: score,
  };
  return (
    <div className="flex flex-col gap-4">
      <div className="flex items-center gap-4">
        <strong
          className={clsx(
            "sticker grid size-20 shrink-0 -rotate-3 place-items-center text-4xl font-black",
            TINTS[NAME_TONES[name]],
          )}
        >
          {score}
        </strong>
        <div>
          <h2 className="text-3xl">{t(`names.${name}`)}</h2>
          <p className="text-sm text-muted">{t(`reputation.means.${name}`, { fee: feePercent })}</p>
        </div>
      </div>
      <div aria-hidden className="relative mt-3 flex text-xs font-bold text-muted">
        {BANDS.map(([band, from, to]) => (
          <span key={band} style={{ width: `${to - from}%` }}>
            <span
              className={clsx(
                "block h-4 border-2 border-r-0 border-edge",
                to === 100 && "border-r-2",
                FILLS[NAME_TONES[band]],
              )}
            />
            {from} <span className="max-sm:hidden">{t(`names.${band}`)}</span>
          </span>
        ))}
        <span className="absolute -top-5 flex -translate-x-1/2 text-ink" style={{ left: `${score}%` }}>
          <Icon name="down" scale={2} />
        </span>
      </div>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-3">
        {OUTCOMES.map((outcome) => (
          <li key={outcome} className={clsx("flex items-center gap-3 rounded-sm p-3", TINTS[OUTCOME_TONES[outcome]])}>
            <Icon name={OUTCOME_ICONS[outcome]} scale={3} />
            <div className="text-sm">
              <strong className="block text-lg leading-tight font-black">
                {t(`reputation.counts.${outcome}`, { ...marks[outcome] })}
              </strong>
              <Explain
                text={t(`reputation.weights.${outcome}`, { shortCounts, snatchCounts })}
                className="text-left text-ink"
              >
                {t("reputation.weight", { ...marks[outcome] })}
              </Explain>
            </div>
          </li>
        ))}
      </ul>
      <p className="text-sm text-muted">{t("reputation.sum", sum)}</p>
    </div>
  );
}
