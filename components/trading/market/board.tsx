import clsx from "clsx";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { SelectField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { PageTurns } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { useRowsDrawn } from "@/components/ui/use-awake";
import type { QueryInput } from "@/lib/game/types";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { OFFERS_PER_PAGE } from "@/lib/trading/rules/market/balance";
import { FORMS } from "@/lib/trading/rules/market/deal";
import { ResourceChoice } from "./fields";
import { OfferSlip } from "./offer-slip";
import type { Need, OfferView, Own } from "./views";

const TakeDialog = dynamic(() => import("./take-dialog").then((module) => module.TakeDialog));

type Search = QueryInput<"market.board">;

function Filters({ search, onChange }: { search: Search; onChange: (changed: Search) => void }): ReactNode {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  const menus = {
    asks: RESOURCES.map((value) => [value, t(`ground.resources.${value}`)] as const),
    form: FORMS.map((value) => [value, t(`market.forms.${value}`)] as const),
    from: (["you", "friends"] as const).map((value) => [value, t(`market.board.from.${value}`)] as const),
    order: [["cheapest", t("market.board.order.cheapest")] as const],
  };
  return (
    <div className="grid grid-cols-2 gap-x-3 gap-y-2 border-b-2 border-edge/60 bg-paper p-3 sm:grid-cols-4 sm:px-4">
      <div className="col-span-full flex items-end justify-between gap-2">
        <ResourceChoice
          label={t("market.board.want")}
          among={["any", ...RESOURCES]}
          value={search.gives ?? "any"}
          onChange={(value) => onChange({ gives: value === "any" ? undefined : value })}
        />
        <Button
          variant="secondary"
          icon="sliders"
          aria-label={t("market.board.filters")}
          aria-expanded={isOpen}
          className="shrink-0 sm:hidden"
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      {(["asks", "form", "from", "order"] as const).map((name) => (
        // On a phone a menu that is in use stays in sight, since it explains a short list.
        <div key={name} className={clsx("min-w-0", !isOpen && !search[name] && "max-sm:hidden")}>
          <SelectField
            label={t(`market.board.${name}.label`)}
            value={search[name] ?? ""}
            onChange={(event) => onChange({ [name]: event.target.value || undefined })}
          >
            <option value="">{t(`market.board.${name}.any`)}</option>
            {menus[name].map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        </div>
      ))}
    </div>
  );
}

export function Board({ own, need }: { own: Own; need: Need }): ReactNode {
  const t = useTranslations("market.board");
  const [search, setSearch] = useState<Search>({ gives: need.want });
  // Kept here, so that the dialog can say what became of an offer that has left the board.
  const [chosen, setChosen] = useState<OfferView>();
  const query = useGameQuery("market.board", search, { keepPrevious: true });
  const drawn = useRowsDrawn(5);
  const { skip = 0 } = search;
  const turnTo = (first: number): void => setSearch({ ...search, skip: first });
  const why = Object.values(search).some(Boolean) ? "filtered" : "empty";
  return (
    <Panel title={t("title")} icon="trade" flush>
      <Filters search={search} onChange={(changed) => setSearch({ ...search, ...changed, skip: undefined })} />
      <Loaded query={query}>
        {({ offers, next }) => (
          <>
            {offers.length === 0 ? (
              <EmptyState icon="trade" title={t(`${why}.title`)}>
                {t(`${why}.text`)}
              </EmptyState>
            ) : (
              <ul aria-label={t("title")}>
                {offers.slice(0, drawn).map((offer) => (
                  <OfferSlip key={offer.id} offer={offer} own={own} onOpen={() => setChosen(offer)} />
                ))}
              </ul>
            )}
            <PageTurns
              back={skip > 0 && { label: t("previous"), onClick: () => turnTo(skip - OFFERS_PER_PAGE) }}
              on={next !== null && { label: t("next"), onClick: () => turnTo(next) }}
            />
          </>
        )}
      </Loaded>
      {chosen && <TakeDialog offer={chosen} onClose={() => setChosen(undefined)} />}
    </Panel>
  );
}
