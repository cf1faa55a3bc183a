import clsx from "clsx";
import { useTranslations } from "next-intl";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";
import { addressAt } from "./chosen-ground";
import type { OwnGroundView } from "./views";

interface GroundSwitcherProps {
  ground: Pick<OwnGroundView, "id" | "grounds">;
  isVisit?: boolean;
}

/** The same page at each of a club's grounds. For a club with only its home there is nothing. */
export function GroundSwitcher({ ground, isVisit = false }: GroundSwitcherProps): ReactNode {
  const [t, path] = [useTranslations("ground.switcher"), usePathname()];
  if (ground.grounds.length < 2) return null;
  return (
    <nav aria-label={t("label")} className="relative mb-3 flex gap-2 overflow-x-auto pb-1">
      {ground.grounds.map(({ id, name, good }) => (
        <Link
          key={id}
          href={isVisit ? `/ground/${id}` : addressAt(path, name === null ? undefined : id)}
          aria-current={id === ground.id ? "true" : undefined}
          className={clsx(
            "flex min-h-9 shrink-0 items-center gap-1.5 rounded-sm border-2 border-edge px-2.5 text-sm font-extrabold",
            id === ground.id ? "bg-ink text-card" : "bg-card hover:bg-ochre-soft",
          )}
        >
          <GoodIcon good={good} />
          <bdi>{name ?? t("home")}</bdi>
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
