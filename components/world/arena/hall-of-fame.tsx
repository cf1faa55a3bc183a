import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Pennant } from "@/components/alliance/pennant";
import { ComputerBadge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { Arena } from "../views";

export function HallOfFame({ eras }: { eras: Arena["hallOfFame"] }): ReactNode {
  const t = useTranslations("world.arena");
  const format = useFormatter();
  return (
    <Panel title={t("hall")} icon="trophy" flush>
      {eras.length === 0 && (
        <EmptyState icon="trophy" title={t("noWinners")}>
          {t("noWinnersHint")}
        </EmptyState>
      )}
      <ul className="divide-y-2 divide-dotted">
        {eras.map(({ number, name, tag, alliance, champions, wonAt }) => (
          <li key={number} className="flex items-start gap-4 p-3 sm:px-4">
            <span className="sticker mown shrink-0 -rotate-3 p-2">
              <Pennant tag={tag} kit={alliance?.kit} scale={2} />
            </span>
            <div className="min-w-0 wrap-anywhere">
              <p className="eyebrow text-clay">
                {t("era", { number })} · <LocalTime at={wonAt} />
              </p>
              <h3 className="text-2xl">
                {alliance ? (
                  <Link href={`/alliance/${alliance.id}`} className="hover:underline">
                    <bdi>{name}</bdi>
                  </Link>
                ) : (
                  <bdi>{name}</bdi>
                )}{" "}
                {alliance?.isComputer && <ComputerBadge />}
              </h3>
              <p className="text-sm text-muted">{format.list(champions)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
