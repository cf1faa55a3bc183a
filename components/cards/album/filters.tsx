import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SelectField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { TIER_NAMES, TIERS } from "@/lib/squad/rules/tiers";
import { FILTERS, ORDERS, type Arrangement } from "./arrange";

interface FiltersProps {
  value: Arrangement;
  /** How many players have a fusion ready. */
  fusable: number;
  onChange: (value: Arrangement) => void;
}

export function Filters({ value, fusable, onChange }: FiltersProps): ReactNode {
  const t = useTranslations("cards");
  return (
    <div className="mb-5 flex flex-wrap items-end gap-3">
      <Segmented
        label={t("album.show")}
        value={value.filter}
        options={FILTERS.map((filter) => ({ value: filter, label: t(`album.filters.${filter}`, { count: fusable }) }))}
        onChange={(filter) => onChange({ ...value, filter })}
        className="grow"
      />
      <SelectField
        label={t("album.tier")}
        value={value.tier ?? ""}
        onChange={({ target }) => onChange({ ...value, tier: TIERS.find((tier) => String(tier) === target.value) })}
        className="w-36 max-sm:grow"
      >
        <option value="">{t("album.anyTier")}</option>
        {TIERS.map((tier) => (
          <option key={tier} value={tier}>
            {t(`tiers.${TIER_NAMES[tier]}`)}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t("album.order")}
        value={value.order}
        onChange={({ target }) =>
          onChange({ ...value, order: ORDERS.find((order) => order === target.value) ?? value.order })
        }
        className="w-36 max-sm:grow"
      >
        {ORDERS.map((order) => (
          <option key={order} value={order}>
            {t(`album.orders.${order}`)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
