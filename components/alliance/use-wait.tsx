import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import type { WayIn } from "@/lib/alliances/rules/cooldowns";
import type { Standing } from "./views";

/** Why a club that has just left can't join or found yet, counting down; nothing once it can. */
export function useWait({ waitUntil }: Standing, way: WayIn): ReactNode {
  const t = useTranslations("alliance.wait");
  const [now, until] = [useNow(), waitUntil[way]];
  if (until === null || (now !== null && now >= until)) return undefined;
  return t.rich(way, {
    countdown: () => (
      <strong>
        <Countdown until={until} />
      </strong>
    ),
  });
}
