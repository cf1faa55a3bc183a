import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import type { SquadPlayer } from "@/lib/squad/rules/life";
import { BLOCK_EFFECTS, INTENSITY_EFFECTS, REACTION } from "@/lib/training/rules/balance";
import { BLOCKS, INTENSITIES, ORDINARY_BLOCKS, withBlock } from "@/lib/training/rules/plan";
import type { Block, SessionPlan } from "@/lib/training/rules/plan";
import { likingFor } from "@/lib/training/rules/reaction";

interface SessionEditorProps {
  day: "tuesday" | "thursday";
  session: SessionPlan;
  players: readonly SquadPlayer[];
  onChange: (session: SessionPlan) => void;
}

const NAMED = 3;

export function SessionEditor({ day, session, players, onChange }: SessionEditorProps): ReactNode {
  const t = useTranslations();
  const format = useFormatter();

  const gap = Math.abs(INTENSITY_EFFECTS[session.intensity].progress - 1);

  function describe(block: Block): string {
    const attributes = BLOCK_EFFECTS[block].attributes?.map((name) => t(`squad.attributes.${name}`).toLowerCase());
    return t(`training.blocks.${block}.text`, { attributes: format.list(attributes ?? []) });
  }

  function whoFeels(sign: 1 | -1): ReactNode {
    const names = players
      .filter((one) => sign * likingFor(one, session) >= REACTION.notable)
      .map((one) => one.lastName);
    if (names.length === 0) return null;
    const shown =
      names.length > NAMED + 1
        ? [...names.slice(0, NAMED), t("training.others", { count: names.length - NAMED })]
        : names;
    return (
      <p className={sign > 0 ? "text-pine" : "text-clay"}>
        {t(sign > 0 ? "training.willEnjoy" : "training.willGrumble", {
          names: format.list(shown),
          count: names.length,
        })}
      </p>
    );
  }

  return (
    <fieldset className="flex min-w-0 flex-col gap-3">
      <legend className="mb-2 w-full border-b-4 border-double border-edge/60 font-display text-xl">
        {t(`training.days.${day}`)}
      </legend>
      {session.blocks.map((block, place) => (
        <SelectField
          key={place}
          label={t(place === 0 ? "training.firstBlock" : "training.secondBlock")}
          hint={describe(block)}
          value={block}
          onChange={(event) => onChange(withBlock(session, place, event.target.value as Block))}
        >
          {(place === 0 ? BLOCKS : ORDINARY_BLOCKS).map((option) => (
            <option key={option} value={option}>
              {t(`training.blocks.${option}.name`)}
            </option>
          ))}
        </SelectField>
      ))}
      {!session.blocks.includes("rest") && (
        <div>
          <Segmented
            label={t("training.intensity")}
            value={session.intensity}
            options={INTENSITIES.map((value) => ({ value, label: t(`training.intensities.${value}.name`) }))}
            onChange={(intensity) => onChange({ ...session, intensity })}
            className="[&>div]:flex"
          />
          <p className="mt-1 text-sm text-muted">{t(`training.intensities.${session.intensity}.text`, { gap })}</p>
        </div>
      )}
      <div className="text-sm font-semibold">
        {whoFeels(1)}
        {whoFeels(-1)}
      </div>
    </fieldset>
  );
}
