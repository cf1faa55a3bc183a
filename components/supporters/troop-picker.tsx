import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import type { Kit } from "@/lib/clubs/rules/kit";
import { MAX_OF_A_KIND } from "@/lib/world/rules/supporters/balance";
import { SUPPORTER_KINDS, type SupporterKind, type Troops } from "@/lib/world/rules/supporters/troops";
import { countIn, type Draft } from "./draft";

interface TroopPickerProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  /** Without it, any count of any kind may be typed. */
  available?: Troops;
  kit?: Kit | undefined;
}

export function TroopPicker({ draft, onChange, available, kit }: TroopPickerProps): ReactNode {
  const t = useTranslations("supporters");
  const kinds = SUPPORTER_KINDS.filter((kind) => !available || available[kind] > 0 || draft[kind]);

  function errorOf(kind: SupporterKind): string | undefined {
    const count = countIn(draft[kind]);
    if (count === null) return t("picker.notACount", { max: MAX_OF_A_KIND });
    return available && count > available[kind] ? t("picker.only", { count: available[kind] }) : undefined;
  }

  return (
    <div className="@container">
      <div className={available ? "grid gap-3 @xl:grid-cols-2" : "grid grid-cols-2 gap-x-3 gap-y-2"}>
        {kinds.map((kind) => (
          <div key={kind} className="flex items-start gap-2">
            <SupporterSprite kind={kind} kit={kit} scale={available ? 2 : 1} className={available ? "mt-2" : "mt-8"} />
            <TextField
              label={t(`kinds.${kind}`)}
              inputMode="numeric"
              autoComplete="off"
              placeholder="0"
              className="grow [&_label]:truncate"
              value={draft[kind] ?? ""}
              onChange={(event) => onChange({ ...draft, [kind]: event.target.value })}
              error={errorOf(kind)}
            />
            {available && (
              <Button
                variant="secondary"
                className="mt-6 min-w-24 shrink-0 px-2 text-sm"
                onClick={() => onChange({ ...draft, [kind]: String(available[kind]) })}
              >
                {t("picker.all", { count: available[kind] })} <span className="sr-only">{t(`kinds.${kind}`)}</span>
              </Button>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
