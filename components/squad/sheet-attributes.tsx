import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import type { Tone } from "@/components/ui/tone";
import { MAX_ATTRIBUTE, shownAttributes, type Attribute } from "@/lib/squad/rules/attributes";
import { positionFit } from "@/lib/squad/rules/positions";
import { effectiveAttributes, type Rated } from "@/lib/squad/rules/ratings";
import { weightsOf } from "@/lib/squad/rules/weights";

const KEY_WEIGHT = 10;

function toneOf(value: number): Tone {
  return value >= 14 ? "pine" : value >= 9 ? "ochre" : "clay";
}

function AttributeRow({ player, attribute }: { player: Rated; attribute: Attribute }): ReactNode {
  const t = useTranslations("squad");
  const [value, weight = 0] = [player.attributes[attribute], weightsOf(player.position)[attribute]];
  const effective = effectiveAttributes(player, player.position)[attribute];
  const worth = weight > 0 ? t("sheet.counts", { value, weight, effective }) : t("sheet.uncounted", { value });
  const label = t(`attributes.${attribute}`);
  return (
    <li className="grid grid-cols-[7.5rem_1fr_auto] items-center gap-2 text-sm">
      <span className={weight >= KEY_WEIGHT ? "font-black" : "text-muted"}>{label}</span>
      <Meter label={label} value={value} max={MAX_ATTRIBUTE} tone={toneOf(value)} />
      <Explain text={`${t(`meanings.${attribute}`)} ${worth}`} className="font-extrabold">
        {value}
      </Explain>
    </li>
  );
}

export function SheetAttributes({ player }: { player: Rated }): ReactNode {
  const t = useTranslations("squad");
  return (
    <>
      <div className="gap-8 sm:columns-2">
        {shownAttributes(positionFit(player, "GK") === "natural").map(({ group, attributes }) => (
          <div key={group} className="mb-3 break-inside-avoid">
            <h3 className="eyebrow mb-1 text-clay">{t(`groups.${group}`)}</h3>
            <ul>
              {attributes.map((attribute) => (
                <AttributeRow key={attribute} player={player} attribute={attribute} />
              ))}
            </ul>
          </div>
        ))}
      </div>
      <p className="text-xs text-muted">{t("sheet.keyAttributes")}</p>
    </>
  );
}
