import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { Tabs } from "@/components/ui/tabs";
import { familiarityWith, type Subject } from "@/lib/squad/rules/familiarity";
import { DUTIES, INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { playersOf, type Board } from "./board-player";

interface BoardOrdersProps {
  board: Board;
  onChange: (lineup: Lineup) => void;
}

const PHASES = {
  attack: ["mentality", "passing", "tempo", "onWinning"],
  defence: ["line", "pressing", "onLosing"],
} as const;
const SWITCHES = ["wasteTime", "aggressive"] as const;

function Known({ board: { familiarity, lineup }, subject }: { board: Board; subject: Subject }): ReactNode {
  const t = useTranslations("squad.board");
  if (!familiarity) return null;
  const level = Math.round(familiarityWith(familiarity, subject, lineup));
  return <strong className="text-sea">{t(subject === "formation" ? "formationKnown" : "known", { level })}</strong>;
}

function Instructions({ board, onChange }: BoardOrdersProps): ReactNode {
  const t = useTranslations("squad");
  const { lineup } = board;
  const instruct = (name: keyof Lineup["instructions"], value: string | boolean): void =>
    onChange({ ...lineup, instructions: { ...lineup.instructions, [name]: value } });
  return (
    <div className="grid gap-x-5 gap-y-4 @5xl:grid-cols-2">
      {(["attack", "defence"] as const).map((phase) => (
        <div key={phase} className="flex flex-col gap-2.5">
          <p className="eyebrow text-clay">{t(`phases.${phase}`)}</p>
          {PHASES[phase].map((name) => (
            <div key={name}>
              <Segmented
                label={t(`instructions.${name}.label`)}
                value={lineup.instructions[name]}
                options={INSTRUCTION_OPTIONS[name].map((value) => ({ value, label: t(`options.${value}`) }))}
                onChange={(value) => instruct(name, value)}
                className="[&>div]:flex"
              />
              <p className="mt-0.5 text-xs text-muted">
                <Known board={board} subject={name} /> {t(`instructions.${name}.text`)}
              </p>
            </div>
          ))}
          {phase === "attack" && (
            <p className="text-xs">
              <Known board={board} subject="formation" />
            </p>
          )}
          {phase === "defence" &&
            SWITCHES.map((name) => (
              <label key={name} className="flex cursor-pointer items-center gap-2.5">
                <input
                  type="checkbox"
                  checked={lineup.instructions[name]}
                  onChange={(event) => instruct(name, event.target.checked)}
                  className="size-6 shrink-0 accent-pine"
                />
                <span className="text-xs text-muted">
                  <span className="block text-sm font-extrabold text-ink">{t(`instructions.${name}.label`)}</span>
                  {t(`instructions.${name}.text`)}
                </span>
              </label>
            ))}
        </div>
      ))}
    </div>
  );
}

function Duties({ board, onChange }: BoardOrdersProps): ReactNode {
  const t = useTranslations("squad.duties");
  const { lineup } = board;
  return (
    <div className="grid grid-cols-2 gap-3">
      {DUTIES.map((duty) => (
        <SelectField
          key={duty}
          label={t(duty)}
          value={lineup.duties[duty]}
          onChange={(event) => onChange({ ...lineup, duties: { ...lineup.duties, [duty]: event.target.value } })}
        >
          {playersOf(board, lineup.eleven).map(({ id, number, name }) => (
            <option key={id} value={id}>
              {number}. {name}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}

export function BoardOrders(props: BoardOrdersProps): ReactNode {
  const t = useTranslations("squad.board");
  return (
    <Tabs
      label={t("instructions")}
      tabs={[
        { value: "instructions", label: t("instructions"), content: <Instructions {...props} /> },
        { value: "duties", label: t("duties"), content: <Duties {...props} /> },
      ]}
    />
  );
}
