import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import type { GroundSummary } from "./views";

interface GroundSelectProps {
  label: string;
  grounds: readonly GroundSummary[];
  value: string;
  onChange: (groundId: string) => void;
}

export function GroundSelect({ grounds, onChange, ...field }: GroundSelectProps): ReactNode {
  return (
    <SelectField {...field} onChange={(event) => onChange(event.target.value)}>
      {grounds.map(({ id, name, x, y }) => (
        <option key={id} value={id}>
          {name} ({x}, {y})
        </option>
      ))}
    </SelectField>
  );
}
