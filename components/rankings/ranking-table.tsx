import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode, type Ref } from "react";
import { WriteLink } from "@/components/mail/write-link";
import { ComputerBadge } from "@/components/ui/badge";
import { DataTable } from "@/components/ui/data-table";
import { Dialog } from "@/components/ui/dialog";
import { Explain } from "@/components/ui/explain";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { useRowsDrawn } from "@/components/ui/use-awake";
import { BOARDS } from "@/lib/rankings/rules/boards";
import { History } from "./history";
import { Emblem, Movement, pageOf } from "./marks";
import type { Line, Table } from "./views";

function Name({ line, linkRef }: { line: Line; linkRef?: Ref<HTMLAnchorElement> }): ReactNode {
  const t = useTranslations("rankings");
  const { name, alliance, members, isComputer } = line;
  return (
    <div className="flex items-center gap-2.5">
      <Emblem line={line} scale={1} />
      <p className="min-w-0 leading-tight wrap-anywhere">
        <Link
          ref={linkRef}
          href={pageOf(line)}
          className="inline-block py-1 font-extrabold hover:text-clay hover:underline"
        >
          <bdi>{name}</bdi>
        </Link>{" "}
        {alliance && <bdi className="text-xs font-extrabold whitespace-nowrap text-clay">[{alliance.tag}]</bdi>}{" "}
        {isComputer && <ComputerBadge />}
        {members !== null && <span className="block text-xs text-muted">{t("members", { count: members })}</span>}
      </p>
    </div>
  );
}

export function RankingTable({ table, ownRef }: { table: Table; ownRef?: Ref<HTMLAnchorElement> }): ReactNode {
  const [t, format] = [useTranslations("rankings"), useFormatter()];
  const [charted, setCharted] = useState<Line>();
  const drawn = useRowsDrawn(10);
  const { board, lines, own } = table;
  const { of } = BOARDS[board];
  return (
    <>
      <DataTable label={t("title")}>
        <thead>
          <tr>
            <th className="w-px">
              <Explain text={t("rankExplained")}>#</Explain>
            </th>
            <th>{t(`entrant.${of}`)}</th>
            <th className="figure" colSpan={2}>
              <Explain text={t(`boards.${board}.explained`)}>{t(`boards.${board}.name`)}</Explain>
            </th>
          </tr>
        </thead>
        <tbody className="*:*:py-0.5!">
          {lines.slice(0, drawn).map((line) => (
            <tr key={line.id} data-own={line.id === own?.id}>
              <td>
                <div className="flex items-center gap-x-2 max-sm:flex-col">
                  {line.rank !== null && (
                    <span className="min-w-6 text-center text-base font-black">
                      {line.score > 0 ? format.number(line.rank) : "–"}
                    </span>
                  )}{" "}
                  <Movement line={line} />
                </div>
              </td>
              <td className="w-full max-sm:px-0!">
                <Name line={line} linkRef={line.id === own?.id ? ownRef : undefined} />
              </td>
              <td className="figure text-base font-extrabold">{format.number(line.score)}</td>
              <td className="px-0!">
                <div className="flex justify-end sm:pr-2">
                  {of === "club" && line.id !== own?.id && <WriteLink club={line} />}
                  <button
                    type="button"
                    aria-label={t("history.of", { name: line.name })}
                    title={t("history.of", { name: line.name })}
                    onClick={() => setCharted(line)}
                    className="grid size-10 place-items-center rounded-sm text-pine hover:bg-pine-soft"
                  >
                    <Icon name="chart" scale={2} />
                  </button>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </DataTable>
      {charted && (
        <Dialog open onOpenChange={() => setCharted(undefined)} title={t("history.of", { name: charted.name })}>
          <History board={board} id={charted.id} />
        </Dialog>
      )}
    </>
  );
}
