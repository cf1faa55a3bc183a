import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Explain } from "@/components/ui/explain";
import { Meter } from "@/components/ui/meter";
import { Panel } from "@/components/ui/panel";
import { FAMILIARITY } from "@/lib/squad/rules/balance";
import { familiarityWith, INSTRUCTIONS, tacticalFamiliarity } from "@/lib/squad/rules/familiarity";
import type { Familiarity, Subject } from "@/lib/squad/rules/familiarity";
import type { Lineup } from "@/lib/squad/rules/lineup";

export function FamiliarityPanel({ familiarity, lineup }: { familiarity: Familiarity; lineup: Lineup }): ReactNode {
  const t = useTranslations();
  const rows: [Subject, string][] = [
    ["formation", lineup.formation],
    ...INSTRUCTIONS.map((name): [Subject, string] => [
      name,
      `${t(`squad.instructions.${name}.label`)}: ${t(`squad.options.${lineup.instructions[name]}`).toLowerCase()}`,
    ]),
    ["setPieces", t("training.blocks.setPieces.name")],
  ];
  const shares = { instructions: FAMILIARITY.instructionsShare, formation: 1 - FAMILIARITY.instructionsShare };
  const overall = (
    <Explain text={t("training.familiarity.text", shares)} className="font-extrabold">
      {Math.round(tacticalFamiliarity(familiarity, lineup))}
    </Explain>
  );
  return (
    <Panel title={t("training.familiarity.title")} action={overall}>
      <ul className="text-sm">
        {rows.map(([subject, label]) => {
          const level = Math.round(familiarityWith(familiarity, subject, lineup));
          return (
            <li key={subject} className="grid min-h-6 grid-cols-[1fr_5rem_1.75rem] items-center gap-2">
              {label}
              <Meter label={label} value={level} tone="sea" />
              <span className="text-right font-extrabold">{level}</span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
