"use client";

import { useFormatter, useMessages, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useGameQuery } from "@/components/data/use-game-query";
import { DataTable } from "@/components/ui/data-table";
import { Loaded } from "@/components/ui/loaded";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { useChosenGround } from "./chosen-ground";
import { GroundSwitcher } from "./ground-switcher";

function Store({ stock }: { stock: View<"ground.stock"> }): ReactNode {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  return (
    <ul aria-label={t("ledger.store")} className="mb-6 grid grid-cols-2 gap-4 md:grid-cols-4">
      {RESOURCES.map((resource) => (
        <li
          key={resource}
          className="sticker flex flex-wrap items-center gap-x-3 bg-ochre-soft p-2 odd:-rotate-1 even:rotate-1 sm:p-3"
        >
          <GoodIcon good={resource} scale={3} />
          <p>
            <span className="eyebrow block text-ochre">{t(`resources.${resource}`)}</span>{" "}
            <strong className="text-2xl leading-none font-extrabold">{format.number(stock[resource])}</strong>
          </p>
        </li>
      ))}
    </ul>
  );
}

function Entries({ entries }: Pick<View<"ground.ledger">, "entries">): ReactNode {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  const reasons: Partial<Record<string, string>> = useMessages().ground.reasons;
  return (
    <DataTable label={t("ledger.entries")}>
      <thead>
        <tr>
          <th scope="col">{t("ledger.when")}</th>
          <th scope="col">{t("ledger.why")}</th>
          <th scope="col" className="figure">
            {t("ledger.change")}
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, at, reason, resource, change }) => (
          <tr key={id}>
            <td className="text-muted">
              <LocalTime at={at} />
            </td>
            <td className="w-full">{reasons[reason] ?? reason}</td>
            <td className="figure">
              <span className="flex items-center justify-end gap-1.5">
                <strong className={change > 0 ? "text-pine" : "text-danger"}>
                  {format.number(change, { signDisplay: "always" })}
                </strong>{" "}
                <GoodIcon good={resource} />
                <span className="w-14 text-left max-sm:sr-only">{t(`resources.${resource}`)}</span>
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}

export function Ledger(): ReactNode {
  const t = useTranslations("ground.ledger");
  const pages = usePages();
  const groundId = useChosenGround();
  const store = useGameQuery("ground.stock", { groundId });
  const { data: ground } = useGameQuery("ground.mine", { groundId });
  const ledger = useGameQuery("ground.ledger", { groundId, before: pages.before }, { keepPrevious: true });
  return (
    <>
      {ground && <GroundSwitcher ground={ground} />}
      <Loaded query={store}>{(stock) => <Store stock={stock} />}</Loaded>
      <Panel title={t("entries")} icon="book" flush>
        <Paged pages={pages} query={ledger}>
          {({ entries }) => <Entries entries={entries} />}
        </Paged>
      </Panel>
    </>
  );
}
