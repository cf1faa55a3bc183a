import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { GHOST_BOARD, SCORE_STATES } from "@/lib/match/rules/ghost-board";
import type { GhostAction, GhostCondition } from "@/lib/match/rules/ghost-rule";
import { CHALK_ORDERS } from "@/lib/match/rules/touchline";
import { FORMATIONS } from "@/lib/squad/rules/formations";
import { freshActions, freshConditions, SETTINGS, type Board } from "./choices";
import { useRuleWords } from "./use-rule-words";

const inFives = (last: number): number[] => Array.from({ length: last / 5 }, (_, at) => (at + 1) * 5);

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  words?: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** A value that is not among the options, such as a player who has left, is still shown for what it is. */
function Choice<Value>({ label, value, options, words = String, onChange }: ChoiceProps<Value>): ReactNode {
  const listed = options.includes(value) ? options : [value, ...options];
  return (
    <SelectField
      label={label}
      hideLabel
      value={listed.indexOf(value)}
      onChange={(event) => onChange(listed[Number(event.target.value)] ?? value)}
      className="grow basis-44 text-ink"
    >
      {listed.map((option, at) => (
        <option key={at} value={at}>
          {words(option)}
        </option>
      ))}
    </SelectField>
  );
}

function PlayerChoice({
  board,
  role,
  ...props
}: { board: Board; role: "player" | "off" | "on" } & Pick<ChoiceProps<string>, "value" | "onChange">): ReactNode {
  const t = useTranslations("match.ghost");
  const words = (id: string): string => {
    const player = board.players.find((candidate) => candidate.id === id);
    return t(`roles.${role}`, { player: player ? `${player.number} ${player.name}` : t("absentPlayer") });
  };
  const options = [...new Set([...board.eleven, ...board.bench, ...board.players.map(({ id }) => id)])];
  return <Choice label={t(`fields.${role}`)} options={options} words={words} {...props} />;
}

interface FieldsProps<Value> {
  board: Board;
  value: Value;
  onChange: (value: Value) => void;
}

export function ConditionFields({ board, value, onChange }: FieldsProps<GhostCondition>): ReactNode {
  const t = useTranslations("match.ghost");
  const fresh = freshConditions(board);
  return (
    <>
      <Choice
        label={t("fields.condition")}
        value={value.type}
        options={Object.values(fresh).map(({ type }) => type)}
        words={(type) => t(`conditions.${type}`)}
        onChange={(type) => onChange(fresh[type])}
      />
      {"playerId" in value && (
        <PlayerChoice
          board={board}
          role="player"
          value={value.playerId}
          onChange={(playerId) => onChange({ ...value, playerId })}
        />
      )}
      {value.type === "minute" && (
        <Choice
          label={t("conditions.minute")}
          value={value.from}
          options={[1, ...inFives(GHOST_BOARD.lastMinute)]}
          words={(from) => t("fromMinute", { from })}
          onChange={(from) => onChange({ ...value, from })}
        />
      )}
      {value.type === "score" && (
        <Choice
          label={t("conditions.score")}
          value={value.state}
          options={SCORE_STATES}
          words={(state) => t(`scores.${state}`)}
          onChange={(state) => onChange({ ...value, state })}
        />
      )}
      {value.type === "redCard" && (
        <Choice
          label={t("conditions.redCard")}
          value={value.team}
          options={["ours", "theirs"] as const}
          words={(team) => t(`reds.${team}`)}
          onChange={(team) => onChange({ ...value, team })}
        />
      )}
      {value.type === "legs" && (
        <Choice
          label={t("conditions.legs")}
          value={value.below}
          options={inFives(100)}
          words={(below) => t("belowLegs", { below })}
          onChange={(below) => onChange({ ...value, below })}
        />
      )}
      {value.type === "rivalFormation" && (
        <Choice
          label={t("conditions.rivalFormation")}
          value={value.formation}
          options={FORMATIONS}
          onChange={(formation) => onChange({ ...value, formation })}
        />
      )}
    </>
  );
}

export function ActionFields({ board, value, onChange }: FieldsProps<GhostAction>): ReactNode {
  const t = useTranslations("match");
  const words = useRuleWords(board.players);
  const fresh = freshActions(board);
  const setting = value.type === "instruction" && SETTINGS.find(([name, option]) => value.set[name] === option);
  return (
    <>
      <Choice
        label={t("ghost.fields.action")}
        value={value.type}
        options={Object.values(fresh).map(({ type }) => type)}
        words={(type) => t(`ghost.actions.${type}`)}
        onChange={(type) => onChange(fresh[type])}
      />
      {setting && (
        <Choice
          label={t("ghost.actions.instruction")}
          value={setting}
          options={SETTINGS}
          words={words.setting}
          onChange={([name, option]) => onChange({ type: "instruction", set: { [name]: option } })}
        />
      )}
      {value.type === "formation" && (
        <Choice
          label={t("ghost.actions.formation")}
          value={value.formation}
          options={FORMATIONS}
          onChange={(formation) => onChange({ ...value, formation })}
        />
      )}
      {value.type === "chalk" && (
        <Choice
          label={t("ghost.actions.chalk")}
          value={value.order}
          options={CHALK_ORDERS}
          words={(order) => t(`touchline.orders.${order}.name`)}
          onChange={(order) => onChange({ ...value, order })}
        />
      )}
      {value.type === "substitution" && (
        <>
          <PlayerChoice
            board={board}
            role="off"
            value={value.offId}
            onChange={(offId) => onChange({ ...value, offId })}
          />
          <PlayerChoice board={board} role="on" value={value.onId} onChange={(onId) => onChange({ ...value, onId })} />
        </>
      )}
    </>
  );
}
