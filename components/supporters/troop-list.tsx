import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import type { Kit } from "@/lib/clubs/rules/kit";
import { kindsIn, type Troops } from "@/lib/world/rules/supporters/troops";

/** Each kind that there is any of, with its count. */
export function TroopList({ troops, kit }: { troops: Troops; kit?: Kit | undefined }): ReactNode {
  const [t, format] = [useTranslations("supporters"), useFormatter()];
  return (
    <ul className="flex flex-wrap gap-x-3 gap-y-1 text-sm">
      {kindsIn(troops).map((kind) => (
        <li key={kind} className="flex items-center gap-1">
          <SupporterSprite kind={kind} kit={kit} />
          <strong>{format.number(troops[kind])}</strong>{" "}
          <span className="text-muted">{t(`${troops[kind] === 1 ? "one" : "kinds"}.${kind}`)}</span>
        </li>
      ))}
    </ul>
  );
}
