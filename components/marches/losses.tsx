import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { DataTable } from "@/components/ui/data-table";
import { Explain } from "@/components/ui/explain";
import type { Kit } from "@/lib/clubs/rules/kit";
import { HOUR } from "@/lib/platform/rules/time";
import { VOICES_BACK_AFTER } from "@/lib/world/rules/marches/balance";
import type { Fate } from "@/lib/world/rules/marches/stands";
import { kindsIn, worthOf, type Troops } from "@/lib/world/rules/supporters/troops";

const COLUMNS = ["troops", "hoarse", "gone", "left"] as const;

interface LossesProps {
  label: string;
  party: Fate & { readonly troops: Troops };
  kit?: Kit | undefined;
}

/** What became of one party, kind by kind. */
export function Losses({ label, party, kit }: LossesProps): ReactNode {
  const [t, kinds, format] = [useTranslations("march.losses"), useTranslations("supporters.kinds"), useFormatter()];
  if (kindsIn(party.troops).length === 0) return <p className="px-3 py-2 text-muted sm:px-4">{t("nobody")}</p>;
  return (
    <>
      <DataTable label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{t("kind")}</span>
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" className="figure max-sm:pl-0!">
                <Explain text={t(`${column}Explained`, { hours: VOICES_BACK_AFTER / HOUR })}>{t(column)}</Explain>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kindsIn(party.troops).map((kind) => (
            <tr key={kind}>
              <th scope="row" className="py-0.5!">
                <span className="flex items-center gap-1.5">
                  <SupporterSprite kind={kind} kit={kit} />
                  <span className="max-sm:sr-only">{kinds(kind)}</span>
                </span>
              </th>
              {COLUMNS.map((column) => (
                <td
                  key={column}
                  className={column === "gone" && party.gone[kind] > 0 ? "figure font-bold text-danger" : "figure"}
                >
                  {format.number(party[column][kind])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
      <p className="border-t px-3 py-2 text-sm sm:px-4">
        {t.rich("tally", {
          cost: worthOf(party.gone),
          count: party.points,
          points: (words) => <Explain text={t("pointsExplained")}>{words}</Explain>,
        })}
      </p>
    </>
  );
}
