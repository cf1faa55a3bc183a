import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SubNav } from "@/components/ui/sub-nav";
import { addressAt, useChosenGround } from "./chosen-ground";

const PAGES = [
  ["map", "/ground"],
  ["list", "/ground/list"],
  ["visit", "/ground/visit"],
] as const;

export function GroundNav(): ReactNode {
  const t = useTranslations("ground.nav");
  const search = addressAt("", useChosenGround());
  return (
    <div className="-mt-2 -mb-2">
      <SubNav
        label={t("label")}
        items={PAGES.map(([name, href]) => ({
          href,
          search: name === "map" || name === "list" ? search : "",
          label: t(name),
        }))}
      />
    </div>
  );
}
