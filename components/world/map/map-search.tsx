import { useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery, useGameQueryOptions } from "@/components/data/use-game-query";
import { ComputerBadge } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { toastError } from "@/components/ui/toast";
import { useSettled } from "@/components/ui/use-settled";
import { MAP_RADIUS } from "@/lib/world/rules/map/balance";
import type { Cell } from "@/lib/world/rules/map/cells";
import { cellIn } from "@/lib/world/rules/map/places";
import type { Place } from "../views";

interface MapSearchProps {
  onCell: (cell: Cell) => void;
  onAlliance: (alliance: Place["alliance"]) => void;
}

interface Result {
  readonly key: string;
  readonly label: ReactNode;
  pick(): void;
}

/** Finds a club, an alliance or a cell as one types. Enter takes the first. */
export function MapSearch({ onCell, onAlliance }: MapSearchProps): ReactNode {
  const t = useTranslations("world.map");
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim());
  const isAsking = typed.trim() !== "";
  const { data, error } = useGameQuery("map.search", { search }, { enabled: search !== "" });
  const found = search === typed.trim() ? data : undefined;
  const [client, optionsFor] = [useQueryClient(), useGameQueryOptions()];
  const cell = cellIn(typed);

  const results: Result[] = [
    ...(cell
      ? [
          {
            key: "cell",
            label: (
              <>
                <Icon name="globe" scale={2} />
                {t("goTo", { ...cell })}
              </>
            ),
            pick: () => onCell(cell),
          },
        ]
      : []),
    ...(found?.places ?? []).map(({ id, club, x, y }) => ({
      key: id,
      label: club && (
        <>
          <Crest clubId={club.id} kit={club.kit} />
          <bdi className="min-w-0 wrap-anywhere">{club.name}</bdi>
          {club.isComputer && <ComputerBadge />}
          <span className="ml-auto font-normal whitespace-nowrap text-muted">{t("cell", { x, y })}</span>
        </>
      ),
      pick: () => onCell({ x, y }),
    })),
    ...(found?.alliances ?? []).map((alliance) => ({
      key: alliance.id,
      label: (
        <>
          <Icon name="flag" scale={2} className="text-clay" />
          <bdi className="min-w-0 wrap-anywhere">
            {alliance.name} [{alliance.tag}]
          </bdi>
        </>
      ),
      pick: () => onAlliance(alliance),
    })),
  ];

  function take(result: Result | undefined): void {
    result?.pick();
    if (result) setTyped("");
  }

  /** Enter may come before the list has caught up with the typing. */
  async function takeFirst(): Promise<void> {
    const {
      places: [place],
      alliances: [alliance],
    } = await client.fetchQuery(optionsFor("map.search", { search: typed.trim() }));
    if (place) onCell({ x: place.x, y: place.y });
    else if (alliance) onAlliance(alliance);
    if (place ?? alliance) setTyped("");
  }

  return (
    <form
      role="search"
      className="relative z-20 min-w-0 grow sm:max-w-md"
      onSubmit={(event) => {
        event.preventDefault();
        if (results[0]) take(results[0]);
        else takeFirst().catch(toastError);
      }}
    >
      <Icon name="search" className="pointer-events-none absolute top-4 left-3 text-muted" />
      <input
        type="search"
        aria-label={t("search")}
        placeholder={t("searchHint")}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        className="min-h-11 w-full rounded-sm border-2 border-edge bg-card pr-2 pl-8 text-ink placeholder:text-muted"
      />
      {isAsking && (
        <div className="absolute top-12 left-0 w-full min-w-[min(21rem,92vw)] rounded-sm border-2 border-edge bg-card shadow-print">
          <ul aria-label={t("results")} className="divide-y-2 divide-dotted">
            {results.map((result) => (
              <li key={result.key}>
                <button
                  type="button"
                  onClick={() => take(result)}
                  className="flex min-h-11 w-full items-center gap-2 px-3 py-1 text-left font-extrabold -outline-offset-3 hover:bg-ochre-soft"
                >
                  {result.label}
                </button>
              </li>
            ))}
          </ul>
          <p role="status" className="text-sm text-muted not-empty:p-3">
            {results.length === 0 &&
              (error?.message ?? (found ? t("nothingFound", { radius: MAP_RADIUS }) : t("searching")))}
          </p>
        </div>
      )}
    </form>
  );
}
