import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import { TINTS, type Tone } from "@/components/ui/tone";
import { VITAL_STEPS } from "@/lib/squad/rules/balance";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { formOf, happinessOf } from "@/lib/squad/rules/mood";

export type VitalName = keyof typeof VITAL_STEPS;

export const VITALS: Record<VitalName, (player: SquadPlayer) => number> = {
  happiness: happinessOf,
  authority: ({ life }) => life.authority,
  form: formOf,
  condition: ({ life }) => life.condition,
  fatigue: ({ life }) => life.fatigue,
};

const GRADES = ["lowest", "low", "middle", "high", "highest"] as const;
const TONES: readonly Tone[] = ["danger", "clay", "ochre", "pine", "pine"];

export function gradeOf(name: VitalName, value: number): { grade: (typeof GRADES)[number]; tone: Tone } {
  const step = VITAL_STEPS[name].filter((from) => value >= from).length;
  return { grade: GRADES[step] ?? "middle", tone: TONES.at(name === "fatigue" ? -1 - step : step) ?? "neutral" };
}

/** A figure from 0 to 100, told as a word that explains itself. */
export function VitalWord({ name, value }: { name: VitalName; value: number }): ReactNode {
  const t = useTranslations("squad.vitals");
  const { grade, tone } = gradeOf(name, value);
  // The penalties of condition and fatigue, mildest first.
  const [first = 0, second = 0, third = 0, last = 0] = VITAL_STEPS[name].toReversed();
  return (
    <Explain plain text={t(`${name}.text`, { value: Math.round(value), first, second, third, last })}>
      <span className={`rounded-xs px-1.5 text-sm font-extrabold whitespace-nowrap ${TINTS[tone]}`}>
        {t(`${name}.${grade}`)}
      </span>
    </Explain>
  );
}

export function VitalRow({ name, value }: { name: VitalName; value: number }): ReactNode {
  const t = useTranslations("squad.vitals");
  return (
    <li className="grid grid-cols-[5.5rem_1fr_7rem] items-center gap-2 text-sm">
      <span className="font-extrabold">{t(`${name}.label`)}</span>
      <Meter label={t(`${name}.label`)} value={Math.round(value)} tone={gradeOf(name, value).tone} />
      <span>
        <VitalWord name={name} value={value} />
      </span>
    </li>
  );
}
