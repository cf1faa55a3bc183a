import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Crest } from "@/components/art/crest";
import { GoodIcon } from "@/components/art/good-icon";
import { useGameQuery } from "@/components/data/use-game-query";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { PageTurns } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { Segmented } from "@/components/ui/segmented";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { type Cell, distance } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { LIST_FILTERS, type ListFilter } from "@/lib/world/rules/map/places";
import type { Place } from "../views";
import { CoverMark, RelationMark } from "./marks";
import { useBonusWords, useCellName } from "./names";

function PlaceRow({ place, from, onChoose }: { place: Place; from: Cell; onChoose: () => void }): ReactNode {
  const t = useTranslations("world");
  const format = useFormatter();
  const [nameOf, bonusWords] = [useCellName(), useBonusWords()];
  const { x, y, kind, club, alliance, ground, relation, cover } = place;
  const landmark = landmarkAt(place);
  return (
    <li>
      <button
        type="button"
        onClick={onChoose}
        className="flex w-full items-center gap-3 px-3 py-2 text-left -outline-offset-3 hover:bg-ochre-soft sm:px-4"
      >
        {club ? (
          <Crest clubId={club.id} kit={club.kit} />
        ) : (
          <Icon name={landmark ? "flag" : "trophy"} scale={2} className="text-clay" />
        )}
        <span className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-0.5">
          <bdi className="font-extrabold wrap-anywhere">{nameOf(place, place)}</bdi>
          {alliance && <bdi className="font-extrabold text-clay">[{alliance.tag}]</bdi>}
          {club?.isComputer && <ComputerBadge />}
          {relation !== "neutral" && <RelationMark relation={relation} />}
          {cover && <CoverMark cover={cover} />}
          <span className="flex w-full flex-wrap items-center gap-x-1.5 text-sm text-muted">
            {RESOURCES.map((good) => landmark?.bonus[good] && <GoodIcon key={good} good={good} />)}
            {landmark && bonusWords(landmark)}
            {ground && (
              <>
                <GoodIcon good={ground.good} />
                {t("cell.ground", { ...ground })}
              </>
            )}
            {club && kind !== "home" && <bdi>· {club.name}</bdi>}
          </span>
        </span>
        <span className="shrink-0 text-right text-sm">
          <strong className="block">
            {t("map.cells", { cells: format.number(distance(from, place), { maximumFractionDigits: 1 }) })}
          </strong>
          <span className="text-muted">{t("map.cell", { x, y })}</span>
        </span>
      </button>
    </li>
  );
}

interface PlaceListProps {
  home: Cell;
  chosen: Cell | null;
  alliance: Place["alliance"];
  onChoose: (cell: Cell) => void;
  onAnyAlliance: () => void;
}

/** The map as a list, nearest first: from home, or from any cell that has been chosen. */
export function PlaceList({ home, chosen, alliance, onChoose, onAnyAlliance }: PlaceListProps): ReactNode {
  const t = useTranslations("world.map");
  const [from, setFrom] = useState(home);
  const [show, setShow] = useState<ListFilter>("all");
  const asked = { x: from.x, y: from.y, show, allianceId: alliance?.id };
  const [turned, setTurned] = useState({ of: "", page: 1 });
  const page = turned.of === JSON.stringify(asked) ? turned.page : 1;
  const turnTo = (to: number): void => setTurned({ of: JSON.stringify(asked), page: to });
  const query = useGameQuery("map.near", { ...asked, page }, { keepPrevious: true });
  return (
    <Panel title={t("around", { x: from.x, y: from.y })} icon="globe" flush className="grow">
      <div className="flex flex-wrap items-center gap-2 border-b-2 border-dotted p-3 sm:px-4">
        <Segmented
          label={t("show")}
          hideLabel
          crowded
          value={show}
          onChange={setShow}
          options={LIST_FILTERS.map((value) => ({ value, label: t(`filters.${value}`) }))}
        />
        {[chosen, home].map(
          (cell, nth) =>
            cell &&
            distance(cell, from) > 0 && (
              <Button key={nth} variant="secondary" size="sm" onClick={() => setFrom(cell)}>
                {nth === 0 ? t("lookAround", { x: cell.x, y: cell.y }) : t("lookAtHome")}
              </Button>
            ),
        )}
        {alliance && (
          <Button variant="sun" size="sm" icon="close" onClick={onAnyAlliance}>
            {t("only", { tag: alliance.tag })}
          </Button>
        )}
      </div>
      <Loaded query={query}>
        {({ places, hasMore }) => (
          <>
            {places.length === 0 && (
              <EmptyState icon="globe" title={t("noPlaces")}>
                {t("noPlacesHint")}
              </EmptyState>
            )}
            <ul aria-label={t("places")} className="divide-y-2 divide-dotted">
              {places.map((place) => (
                <PlaceRow
                  key={place.id}
                  place={place}
                  from={from}
                  onChoose={() => onChoose({ x: place.x, y: place.y })}
                />
              ))}
            </ul>
            <PageTurns
              back={page > 1 && { label: t("nearer"), onClick: () => turnTo(page - 1) }}
              on={hasMore && { label: t("further"), onClick: () => turnTo(page + 1) }}
            />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
