import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import type { Tone } from "@/components/ui/tone";
import { MAX_ATTRIBUTE, shownAttributes, type Attribute } from "@/lib/squad/rules/attributes";
import { asHeIsToday, penaltyOn, physicalPenalties } from "@/lib/squad/rules/body";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { FIT_MODIFIER, positionFit } from "@/lib/squad/rules/positions";
import { effectiveAttributes } from "@/lib/squad/rules/ratings";
import { weightsOf } from "@/lib/squad/rules/weights";

const KEY_WEIGHT = 10;
const COLUMNS = "grid grid-cols-[6.5rem_1fr_1.5rem_2.25rem_2.25rem] items-center gap-x-1.5";

function toneOf(value: number): Tone {
  return value >= 14 ? "pine" : value >= 9 ? "ochre" : "clay";
}

interface RowProps {
  player: SquadPlayer;
  attribute: Attribute;
}

function Effective({ player, attribute }: RowProps): ReactNode {
  const [t, format] = [useTranslations("squad.sheet"), useFormatter()];
  const base = player.attributes[attribute];
  const effective = effectiveAttributes(asHeIsToday(player), player.position)[attribute];
  const parts = {
    bonus: player.life.work[attribute]?.bonus ?? 0,
    position: weightsOf(player.position)[attribute] ? FIT_MODIFIER.natural : 0,
    penalty: penaltyOn(attribute, physicalPenalties(player.life)),
  };
  return (
    <Explain
      text={t("effective", { base, ...parts })}
      className={clsx("col-start-5 font-extrabold", effective < base ? "text-danger" : "text-muted")}
    >
      {format.number(effective, { maximumFractionDigits: 1 })}
    </Explain>
  );
}

function AttributeRow({ player, attribute }: RowProps): ReactNode {
  const t = useTranslations("squad");
  const [value, weight = 0] = [player.attributes[attribute], weightsOf(player.position)[attribute]];
  const format = useFormatter();
  const figure = (amount: number): string => format.number(amount, { maximumFractionDigits: 1 });
  const { bonus = 0, progress = 0 } = player.life.work[attribute] ?? {};
  // One too small to print gives way to the blue bar's figure.
  const hasBonus = figure(bonus) !== figure(0);
  const worth = weight > 0 ? t("sheet.counts", { value, weight }) : t("sheet.uncounted", { value });
  const label = t(`attributes.${attribute}`);
  return (
    <li className={`${COLUMNS} text-sm`}>
      <span className={weight >= KEY_WEIGHT ? "font-black" : "text-muted"}>{label}</span>
      <span>
        <Meter label={label} value={value} max={MAX_ATTRIBUTE} tone={toneOf(value)} />
        <span aria-hidden className="mt-px block h-1 bg-sea" style={{ width: `${progress}%` }} />
      </span>
      <Explain text={`${t(`meanings.${attribute}`)} ${worth}`} className="font-extrabold">
        {value}
      </Explain>
      {bonus + progress > 0 && (
        <Explain
          plain
          text={t("sheet.bonus", { bonus: figure(bonus), progress: Math.floor(progress) })}
          className={clsx("text-xs font-extrabold whitespace-nowrap", hasBonus ? "text-pine" : "text-sea")}
        >
          {hasBonus && <span aria-hidden className="border-x-4 border-b-6 border-x-transparent border-b-current" />}
          {hasBonus ? figure(bonus) : format.number(Math.floor(progress) / 100, { style: "percent" })}
        </Explain>
      )}
      <Effective player={player} attribute={attribute} />
    </li>
  );
}

export function SheetAttributes({ player }: { player: SquadPlayer }): ReactNode {
  const t = useTranslations("squad");
  return (
    <>
      <div className="gap-8 sm:columns-2">
        {shownAttributes(positionFit(player, "GK") === "natural").map(({ group, attributes }) => (
          <div key={group} className="mb-3 break-inside-avoid">
            <div className={`${COLUMNS} mb-1`}>
              <h3 className="eyebrow col-span-2 text-clay">{t(`groups.${group}`)}</h3>
              <span aria-hidden className="justify-self-center text-xs text-muted">
                {t("sheet.base")}
              </span>
              <span aria-hidden className="col-start-5 justify-self-center text-xs text-muted">
                {t("sheet.today")}
              </span>
            </div>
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
