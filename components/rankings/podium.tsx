import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ComputerBadge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { Emblem } from "./marks";
import type { Line } from "./views";

const PLACES = ["order-2", "order-1", "order-3"];
/** Gold, silver and bronze, by rank, so that equals stand level. */
const STEPS = ["h-20 bg-sun", "h-15 bg-[#d5dbe3]", "h-11 bg-[#e3a070]"];

/** The first three on their steps. The table under it says the same. */
export function Podium({ lines }: { lines: readonly Line[] }): ReactNode {
  const [t, format] = [useTranslations("rankings"), useFormatter()];
  const leaders = lines
    .slice(0, PLACES.length)
    .flatMap(({ rank, ...line }) => (rank === null || line.score === 0 ? [] : { ...line, rank }));
  if (leaders.length === 0) return null;
  return (
    <div className="mown border-b-2 border-edge">
      <div className="awning" />
      <ol aria-label={t("podium")} className="mx-auto flex max-w-xl items-end justify-center px-2 pt-3">
        {leaders.map((line, index) => (
          <li key={line.id} className={clsx("flex w-1/3 flex-col items-center gap-1 text-center", PLACES[index])}>
            <Emblem line={line} scale={2} />
            <bdi className="line-clamp-2 px-1 text-sm leading-tight font-extrabold wrap-anywhere">{line.name}</bdi>
            {line.isComputer && <ComputerBadge />}
            <p
              className={clsx(
                "-mx-px mt-1 flex items-center justify-center gap-2 self-stretch",
                "border-2 border-b-0 border-night text-night shadow-[inset_0_4px_0_#fff6,inset_4px_0_0_#0002]",
                STEPS[line.rank - 1],
              )}
            >
              {line.rank === 1 && <Icon name="trophy" scale={2} className="max-sm:hidden" />}
              <span className="font-display text-3xl">{line.rank}</span>{" "}
              <span className="border-l-2 border-night/30 pl-2 text-sm font-extrabold">
                {format.number(line.score)}
              </span>
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
