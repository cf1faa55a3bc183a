import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PacksTab } from "@/components/cards/links";
import { SubNav } from "@/components/ui/sub-nav";
import { addressAt, useChosenGround } from "./chosen-ground";

const PAGES = [
  ["map", "/ground"],
  ["list", "/ground/list"],
  ["packs", "/ground/packs"],
  ["album", "/ground/album"],
  ["visit", "/ground/visit"],
] as const;

export function GroundNav(): ReactNode {
  const t = useTranslations("ground.nav");
  const search = addressAt("", useChosenGround());
  return (
    <div className="sm:-my-2">
      <SubNav
        label={t("label")}
        items={PAGES.map(([name, href]) => ({
          href,
          search: name === "map" || name === "list" ? search : "",
          label: name === "packs" ? <PacksTab /> : t(name),
        }))}
      />
    </div>
  );
}
