import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/segmented";
import { SIDES, type Side } from "@/lib/match/rules/pitch";
import type { Teams } from "./match-state";

interface SideSwitchProps {
  label: string;
  teams: Teams;
  side: Side;
  onChange: (side: Side) => void;
}

/** Chooses which club a panel shows. */
export function SideSwitch({ label, teams, side, onChange }: SideSwitchProps): ReactNode {
  const options = SIDES.map((value) => ({ value, label: teams[value].name }));
  return (
    <Segmented
      label={label}
      hideLabel
      value={side}
      onChange={onChange}
      options={options}
      className="mb-2 [&>div]:flex"
    />
  );
}
