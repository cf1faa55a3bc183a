import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import type { Help } from "../help";

export interface TableProps {
  words: Help["words"]["tables"];
}

interface FigureTableProps {
  label: string;
  /** The first is over the rows' names. */
  headings: readonly string[];
  rows: readonly { key: string | number; name: ReactNode; figures: readonly ReactNode[] }[];
}

/** The names stay in view while a phone scrolls through the figures. */
export function FigureTable({ label, headings: [corner, ...headings], rows }: FigureTableProps): ReactNode {
  return (
    <DataTable label={label} className="border-t-2 bg-card">
      <thead>
        <tr>
          <th scope="col" className="sticky left-0 bg-card">
            {corner}
          </th>
          {headings.map((heading) => (
            <th key={heading} scope="col" className="figure">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, figures }) => (
          <tr key={key}>
            <th scope="row" className="sticky left-0 bg-card leading-tight">
              {name}
            </th>
            {figures.map((figure, column) => (
              <td key={headings[column]} className="figure">
                {figure}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </DataTable>
  );
}
