import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import type { GrantedRole } from "./use-places";

interface RankChoiceProps {
  ranks: readonly GrantedRole[];
  value: GrantedRole | undefined;
  onChange: (rank: string) => void;
  hideLabel?: boolean;
}

/** The rank that a newcomer comes in with. Nothing is asked when it can only be Karl. */
export function RankChoice({ ranks, value, onChange, hideLabel }: RankChoiceProps): ReactNode {
  const t = useTranslations();
  if (ranks.every((rank) => rank === "karl")) return null;
  return (
    <SelectField
      label={t("office.recruiting.rank")}
      hideLabel={hideLabel}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      className="max-sm:w-full"
    >
      {ranks.map((rank) => (
        <option key={rank} value={rank}>
          {t(`alliance.ranks.${rank}`)}
        </option>
      ))}
    </SelectField>
  );
}
