import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { Tabs } from "@/components/ui/tabs";
import { familiarityWith, type Instruction, type Subject } from "@/lib/squad/rules/familiarity";
import { DUTIES, INSTRUCTION_OPTIONS } from "@/lib/squad/rules/instructions";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { playersOf, type Board } from "./board-player";

interface BoardOrdersProps {
  board: Board;
  onChange: (lineup: Lineup) => void;
}

/** With the ball, then without it. Each phase is drilled by the training block of the same name. */
const COLUMNS = [
  [
    ["positionalAttack", ["mentality", "passing", "tempo"]],
    ["attackingTransition", ["onWinning"]],
  ],
  [
    ["defence", ["line", "pressing"]],
    ["defensiveTransition", ["onLosing"]],
  ],
] as const;
const SWITCHES = ["wasteTime", "aggressive"] as const;

function Known({ board: { familiarity, lineup }, subject }: { board: Board; subject: Subject }): ReactNode {
  const t = useTranslations("squad.board");
  if (!familiarity) return null;
  const level = Math.round(familiarityWith(familiarity, subject, lineup));
  return <strong className="text-sea">{t(subject === "formation" ? "formationKnown" : "known", { level })}</strong>;
}

function instructed(lineup: Lineup, name: keyof Lineup["instructions"], value: string | boolean): Lineup {
  return { ...lineup, instructions: { ...lineup.instructions, [name]: value } };
}

function Choice({ board, onChange, name }: BoardOrdersProps & { name: Instruction }): ReactNode {
  const t = useTranslations("squad");
  return (
    <div>
      <Segmented
        label={t(`instructions.${name}.label`)}
        value={board.lineup.instructions[name]}
        options={INSTRUCTION_OPTIONS[name].map((value) => ({ value, label: t(`options.${value}`) }))}
        onChange={(value) => onChange(instructed(board.lineup, name, value))}
        className="[&>div]:flex"
      />
      <p className="mt-0.5 text-xs text-muted">
        <Known board={board} subject={name} /> {t(`instructions.${name}.text`)}
      </p>
    </div>
  );
}

function Switch({ board, onChange, name }: BoardOrdersProps & { name: (typeof SWITCHES)[number] }): ReactNode {
  const t = useTranslations("squad.instructions");
  return (
    <label className="flex cursor-pointer items-center gap-2.5">
      <input
        type="checkbox"
        checked={board.lineup.instructions[name]}
        onChange={(event) => onChange(instructed(board.lineup, name, event.target.checked))}
        className="size-6 shrink-0 accent-pine"
      />
      <span className="text-xs text-muted">
        <span className="block text-sm font-extrabold text-ink">{t(`${name}.label`)}</span>
        {t(`${name}.text`)}
      </span>
    </label>
  );
}

function Instructions(props: BoardOrdersProps): ReactNode {
  const t = useTranslations("squad.phases");
  return (
    <div className="grid gap-x-5 gap-y-4 @5xl:grid-cols-2">
      {COLUMNS.map((phases, column) => (
        <div key={column} className="flex flex-col gap-4">
          {phases.map(([phase, names]) => (
            <div key={phase} role="group" aria-label={t(phase)} className="flex flex-col gap-2">
              <p aria-hidden className="eyebrow text-clay">
                {t(phase)}
              </p>
              {names.map((name) => (
                <Choice key={name} {...props} name={name} />
              ))}
            </div>
          ))}
          {column === 1 && SWITCHES.map((name) => <Switch key={name} {...props} name={name} />)}
        </div>
      ))}
      <p className="text-xs">
        <Known board={props.board} subject="formation" />
      </p>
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
