import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { TextField } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { useSettled } from "@/components/ui/use-settled";
import type { View } from "@/lib/game/types";

type Found = View<"market.clubs">["clubs"][number];

/** A search box over the other clubs. `children` draws each one found. */
export function ClubSearch({ children }: { children: (found: Found) => ReactNode }): ReactNode {
  const t = useTranslations("market.search");
  const [typed, setTyped] = useState("");
  const query = useGameQuery("market.clubs", { search: useSettled(typed) }, { keepPrevious: true });
  return (
    <div className="flex flex-col gap-2">
      <TextField
        type="search"
        label={t("label")}
        value={typed}
        error={query.error?.message}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Loaded query={query}>
        {({ clubs }) =>
          clubs.length === 0 ? (
            <p className="text-sm text-muted">{t("none")}</p>
          ) : (
            <ul aria-label={t("found")} className="grid grid-cols-1 gap-1">
              {clubs.map((found) => (
                <li key={found.club.id}>{children(found)}</li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </div>
  );
}
