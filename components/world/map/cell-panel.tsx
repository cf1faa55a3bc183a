import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { Crest } from "@/components/art/crest";
import { GoodIcon } from "@/components/art/good-icon";
import { useGameQuery } from "@/components/data/use-game-query";
import { useRefetchAt } from "@/components/data/use-refetch-at";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Loaded } from "@/components/ui/loaded";
import { type Cell, distance } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { goodAt } from "@/lib/world/rules/satellites/soil";
import type { Mine, Place } from "../views";
import { Doors } from "./doors";
import { LandmarkFacts } from "./landmark-facts";
import { Postcard } from "./lazy-postcard";
import { CoverMark, RelationMark } from "./marks";
import { useCellName } from "./names";

function Owner({ place: { kind, club, alliance, relation, ground, cover } }: { place: Place }): ReactNode {
  const t = useTranslations("world.cell");
  if (!club) return null;
  return (
    <div className="flex items-start gap-3">
      <Crest clubId={club.id} kit={club.kit} scale={2} />
      <div className="flex min-w-0 flex-col items-start gap-1 text-sm wrap-anywhere">
        {kind !== "home" && <strong>{t(kind === "satellite" ? "satelliteOf" : "heldBy", { club: club.name })}</strong>}
        {alliance && (
          <Link href={`/alliance/${alliance.id}`} className="link">
            <bdi>
              {alliance.name} [{alliance.tag}]
            </bdi>
          </Link>
        )}
        <span className="flex flex-wrap items-center gap-2">
          <RelationMark relation={relation} />
          {club.isComputer && <ComputerBadge />}
          {cover && <CoverMark cover={cover} />}
        </span>
        {ground && (
          <span className="flex items-center gap-1.5">
            <GoodIcon good={ground.good} />
            {t("ground", { ...ground })}
          </span>
        )}
      </div>
    </div>
  );
}

/** Takes the focus when it opens, and hands it back when it closes. */
function useVisit(): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const before = document.activeElement;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement && document.activeElement === document.body)
        before.focus({ preventScroll: true });
    };
  }, []);
  return panel;
}

/** What is on a cell, and everything that can be done about it. */
export function CellPanel({ cell, mine, onClose }: { cell: Cell; mine: Mine; onClose: () => void }): ReactNode {
  const t = useTranslations("world");
  const format = useFormatter();
  const nameOf = useCellName();
  const panel = useVisit();
  const query = useGameQuery("map.cell", cell);
  const place = query.data?.place ?? null;
  useRefetchAt(query.refetch, [place?.cover?.until]);
  const landmark = landmarkAt(cell);
  const away = distance(mine.grounds[0] ?? cell, cell);
  const isArena = place?.kind === "arena";
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label={t("cell.label", { ...cell })}
      onKeyDown={(event) => event.key === "Escape" && event.currentTarget.contains(event.target as Node) && onClose()}
      className="relative min-w-0 grow overflow-y-auto rounded-md border-2 border-edge bg-card text-ink shadow-print outline-none"
    >
      <div className="relative mx-3 mt-3 hidden h-36 overflow-clip rounded-xs border-2 border-edge bg-grass md:block">
        {query.data && (
          <Postcard {...{ cell, place }} width={320} height={144} scale={isArena ? 1 : 2} drop={isArena ? 0 : 8} />
        )}
      </div>
      <Button
        variant="secondary"
        size="sm"
        icon="close"
        aria-label={t("cell.close")}
        onClick={onClose}
        className="absolute top-2 right-2"
      />
      <Loaded query={query}>
        {({ isFree }) => (
          <div className="flex flex-col gap-3 p-3">
            <header className="pr-10 md:pr-0">
              <p className="eyebrow text-clay">
                {t("map.cell", { ...cell })}
                {away > 0 && ` · ${t("cell.away", { cells: format.number(away, { maximumFractionDigits: 1 }) })}`}
              </p>
              <h2 className="text-2xl wrap-anywhere">
                <bdi>{nameOf(cell, place)}</bdi>
              </h2>
            </header>
            {place && <Owner place={place} />}
            {landmark && <LandmarkFacts {...{ cell, landmark, place, mine }} />}
            {!place && !landmark && (
              <p className="text-sm text-muted">
                {isFree ? t("cell.free", { good: goodAt(cell) }) : t("cell.reserved")}
              </p>
            )}
            <Doors {...{ cell, place, isFree, mine }} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
