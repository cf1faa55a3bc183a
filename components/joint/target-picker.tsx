import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { ComputerBadge } from "@/components/ui/badge";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { useSettled } from "@/components/ui/use-settled";
import { CoverMark, RelationMark } from "@/components/world/map/marks";
import { useCellName } from "@/components/world/map/names";
import type { Cell } from "@/lib/world/rules/map/cells";
import { cellIn } from "@/lib/world/rules/map/places";

const SUGGESTIONS = 6;

/** Finds a place by its club's name or its cell. Until something is typed it offers the nearest, enemies first. */
export function TargetPicker({ home, onPick }: { home: Cell; onPick: (cell: Cell) => void }): ReactNode {
  const [t, nameOf] = [useTranslations("plan.target"), useCellName()];
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim());
  const cell = cellIn(search);
  const around = { x: home.x, y: home.y };
  const enemies = useGameQuery("map.near", { ...around, show: "enemies" });
  const near = useGameQuery("map.near", { ...around, show: "grounds" });
  const named = useGameQuery("map.search", { search }, { enabled: search !== "" && !cell });
  const there = useGameQuery("map.cell", cell ?? around, { enabled: cell !== null });
  const nearest = enemies.data &&
    near.data && [...enemies.data.places, ...near.data.places.filter(({ relation }) => relation === "neutral")];
  const places = cell
    ? there.data && [there.data.place ?? []].flat()
    : search
      ? named.data?.places
      : nearest?.slice(0, SUGGESTIONS);
  const first = search === typed.trim() && search ? places?.[0] : undefined;
  return (
    <Form onSubmit={() => first && onPick({ x: first.x, y: first.y })} className="flex flex-col gap-3">
      <TextField
        type="search"
        label={t("label")}
        hint={t("hint")}
        error={named.error?.message}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ul aria-label={t("results")} className="grid gap-2 sm:grid-cols-2">
        {places?.map((place) => (
          <li key={place.id} className="flex min-w-0">
            <button
              type="button"
              onClick={() => onPick({ x: place.x, y: place.y })}
              className="flex min-w-0 grow items-center gap-2.5 rounded-sm border-2 border-edge px-3 py-1.5 text-left shadow-key hover:bg-ochre-soft"
            >
              {place.club ? <Crest clubId={place.club.id} kit={place.club.kit} /> : <Icon name="flag" scale={2} />}
              <span className="min-w-0 leading-tight wrap-anywhere">
                <bdi className="font-extrabold">{nameOf(place, place)}</bdi>
                <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
                  ({place.x}, {place.y}){place.relation !== "neutral" && <RelationMark relation={place.relation} />}
                  {place.club?.isComputer && <ComputerBadge />}
                  {place.cover && <CoverMark cover={place.cover} />}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p role="status" className="text-sm text-muted empty:hidden">
        {search !== "" && places?.length === 0 && t("nothing")}
      </p>
    </Form>
  );
}
