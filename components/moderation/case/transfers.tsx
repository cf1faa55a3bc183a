import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { nameIn, type FileProps } from "./file";

export function Transfers({ file }: FileProps): ReactNode {
  const [t, format] = [useTranslations("moderation.transfers"), useFormatter()];
  return (
    <Panel title={t("title")} icon="trade" flush>
      {file.transfers.length === 0 ? (
        <p className="p-3 text-muted sm:px-4">{t("none")}</p>
      ) : (
        <DataTable label={t("title")}>
          <thead>
            <tr>
              {(["from", "to", "amount", "how", "count", "latest"] as const).map((column) => (
                <th
                  key={column}
                  scope="col"
                  className={column === "count" || column === "amount" ? "figure" : undefined}
                >
                  {t(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {file.transfers.map(({ fromId, toId, kind, count, amount, firstAt, times }) => (
              <tr key={`${fromId} ${toId} ${kind}`}>
                <td>
                  <bdi>{nameIn(file, fromId)}</bdi>
                </td>
                <td>
                  <bdi className="font-extrabold">{nameIn(file, toId)}</bdi>
                </td>
                <td className="figure">{amount > 0 && format.number(amount)}</td>
                <td className="whitespace-nowrap">{t(`kinds.${kind}`)}</td>
                <td className="figure">{count}</td>
                <td>
                  <LocalTime at={times.at(-1) ?? firstAt} />
                </td>
              </tr>
            ))}
          </tbody>
        </DataTable>
      )}
    </Panel>
  );
}
