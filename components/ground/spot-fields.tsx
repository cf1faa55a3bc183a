import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { GRID_SIZE, type Spot } from "@/lib/ground/rules/grid";

/** A tile as it is typed. People count columns and rows from 1. */
export interface TypedSpot {
  readonly column: string;
  readonly row: string;
}

export const toTyped = ({ x, y }: Spot): TypedSpot => ({ column: String(x + 1), row: String(y + 1) });

/** Nothing while either field is not a column or row of the grid. */
export function fromTyped({ column, row }: TypedSpot): Spot | undefined {
  const [x, y] = [Number(column) - 1, Number(row) - 1];
  return [x, y].every((at) => Number.isInteger(at) && at >= 0 && at < GRID_SIZE) ? { x, y } : undefined;
}

interface SpotFieldsProps {
  legend: string;
  value: TypedSpot;
  onChange: (value: TypedSpot) => void;
}

export function SpotFields({ legend, value, onChange }: SpotFieldsProps): ReactNode {
  const t = useTranslations("ground.place");
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-1 text-clay">{legend}</legend>
      <div className="grid grid-cols-2 gap-3">
        {(["column", "row"] as const).map((axis) => (
          <TextField
            key={axis}
            type="number"
            min={1}
            max={GRID_SIZE}
            label={t(axis)}
            value={value[axis]}
            onChange={(event) => onChange({ ...value, [axis]: event.target.value })}
          />
        ))}
      </div>
    </fieldset>
  );
}
