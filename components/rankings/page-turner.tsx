import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Table } from "./views";

export function PageTurner({
  table: { page, pages },
  onTurn,
}: {
  table: Table;
  onTurn: (page: number) => void;
}): ReactNode {
  const t = useTranslations("rankings.pages");
  if (pages === 1) return null;
  const turn = (to: number, label: "first" | "previous" | "next" | "last", face: ReactNode): ReactNode => (
    <Button
      variant="secondary"
      size="sm"
      icon={label === "previous" ? "back" : label === "next" ? "next" : undefined}
      aria-label={face ? `${face}: ${t(label)}` : t(label)}
      disabled={to === page || to < 1 || to > pages}
      onClick={() => onTurn(to)}
    >
      {face}
    </Button>
  );
  return (
    <nav aria-label={t("label")} className="flex items-center gap-2 border-t-2 border-edge p-3">
      {turn(1, "first", 1)}
      {turn(page - 1, "previous", null)}
      <p role="status" className="grow text-center text-sm font-bold">
        {t("at", { page, pages })}
      </p>
      {turn(page + 1, "next", null)}
      {turn(pages, "last", pages)}
    </nav>
  );
}
