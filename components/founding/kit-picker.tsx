import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { Footballer } from "@/components/art/footballer";
import { kitColourHex } from "@/components/art/palette";
import { Icon } from "@/components/ui/icon";
import { KIT_COLOURS, KIT_PATTERNS, type Kit } from "@/lib/clubs/rules/kit";

interface ChoiceProps<Value> {
  legend: string;
  values: readonly Value[];
  value: Value;
  nameOf: (value: Value) => string;
  draw: (value: Value) => ReactNode;
  onChange: (value: Value) => void;
  className: string;
}

/** Radio buttons that show a picture. The chosen one is ticked and named, so colour is never the only sign. */
function PictureChoice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { legend, values, value: chosen, nameOf, draw, onChange, className } = props;
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-sm font-extrabold">
        {legend}
        <span aria-hidden className="ml-2 font-normal text-muted">
          {nameOf(chosen)}
        </span>
      </legend>
      <div className={`grid gap-2 ${className}`}>
        {values.map((value) => (
          <span
            key={value}
            className="relative rounded-sm border-2 border-edge has-checked:ring-2 has-checked:ring-ink"
          >
            {draw(value)}
            {value === chosen && (
              <span className="absolute -top-2 -right-2 flex rounded-xs bg-ink p-0.5 text-card">
                <Icon name="check" />
              </span>
            )}
            <input
              type="radio"
              name={name}
              aria-label={nameOf(value)}
              title={nameOf(value)}
              checked={value === chosen}
              onChange={() => onChange(value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none outline-offset-4"
            />
          </span>
        ))}
      </div>
    </fieldset>
  );
}

export function KitPicker({ kit, onChange }: { kit: Kit; onChange: (kit: Kit) => void }): ReactNode {
  const t = useTranslations("club.kit");
  return (
    <div className="flex flex-col gap-4">
      <PictureChoice
        legend={t("pattern")}
        values={KIT_PATTERNS}
        value={kit.pattern}
        nameOf={(pattern) => t(`patterns.${pattern}`)}
        draw={(pattern) => (
          <span className="flex justify-center bg-pine-soft">
            <Footballer playerId="model" kit={{ ...kit, pattern }} scale={3} />
          </span>
        )}
        onChange={(pattern) => onChange({ ...kit, pattern })}
        className="grid-cols-3 sm:grid-cols-6"
      />
      {(["primary", "secondary", "shorts"] as const).map((part) => (
        <PictureChoice
          key={part}
          legend={t(part)}
          values={KIT_COLOURS}
          value={kit[part]}
          nameOf={(colour) => t(`colours.${colour}`)}
          draw={(colour) => <span className="block h-9" style={{ background: kitColourHex(colour) }} />}
          onChange={(colour) => onChange({ ...kit, [part]: colour })}
          className="grid-cols-6 sm:grid-cols-12"
        />
      ))}
    </div>
  );
}
