import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Panel } from "@/components/ui/panel";
import { FLAG_FROM } from "@/lib/fair-play/rules/balance";
import { reasonValues } from "@/lib/moderation/rules/reason-values";
import { nameIn, type FileProps } from "./file";
import { Graph } from "./graph";

/** Who is tied to whom, and the reasons for one pair's score. */
export function Cluster({ file }: FileProps): ReactNode {
  const t = useTranslations("moderation");
  const [wanted, setWanted] = useState(0);
  const chosen = Math.min(wanted, file.pairs.length - 1);
  const pair = file.pairs[chosen];
  if (!pair) return null;
  return (
    <Panel title={t("cluster.title")} icon="search" flush>
      <Graph file={file} chosen={chosen} onChoose={setWanted} />
      <div className="flex flex-col gap-3 p-3 sm:p-4">
        {file.pairs.length > 1 && (
          <SelectField
            label={t("cluster.pair")}
            value={chosen}
            onChange={(event) => setWanted(Number(event.target.value))}
          >
            {file.pairs.map(({ firstId, secondId, score }, index) => (
              <option key={index} value={index}>
                {`${score} · ${nameIn(file, firstId)} · ${nameIn(file, secondId)}`}
              </option>
            ))}
          </SelectField>
        )}
        <ul aria-label={t("cluster.title")} className="flex flex-col gap-2">
          {pair.reasons.map((reason, index) => (
            <li key={index} className="flex items-baseline gap-3">
              <span
                className={clsx(
                  "w-11 shrink-0 text-right font-display text-2xl leading-6",
                  reason.points > 0 ? "text-clay" : "text-pine",
                )}
              >
                {reason.points > 0 ? `+${reason.points}` : reason.points}
              </span>
              <span className="min-w-0 wrap-anywhere">
                {t(`reasons.${reason.kind}.text`, reasonValues(reason, pair, file.people))}
              </span>
            </li>
          ))}
        </ul>
        <p className="border-t-2 border-dashed pt-3 text-sm text-muted">
          {t(pair.reasons.some(({ fromId }) => fromId) ? "cluster.withBenefit" : "cluster.noBenefit", {
            from: FLAG_FROM,
          })}
        </p>
      </div>
    </Panel>
  );
}
