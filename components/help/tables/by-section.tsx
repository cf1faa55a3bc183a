import type { ReactNode } from "react";
import { Powers } from "@/components/alliance/powers";
import { Buildings, Costs } from "./buildings";
import { Divisions } from "./divisions";
import type { TableProps } from "./figure-table";
import { Supporters } from "./supporters";
import { Tiers } from "./tiers";

function Ranks(): ReactNode {
  return (
    <div className="max-w-xl px-3 pb-5 sm:px-6">
      <Powers />
    </div>
  );
}

/** What follows the text of a section, by `topic.section`. */
export const TABLES: Readonly<Partial<Record<string, (props: TableProps) => ReactNode>>> = {
  "buildings.kinds": Buildings,
  "buildings.levels": Costs,
  "cards.tiers": Tiers,
  "supporters.kinds": Supporters,
  "ladder.divisions": Divisions,
  "alliances.ranks": Ranks,
};
