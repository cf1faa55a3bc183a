import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Countdown } from "@/components/ui/time";
import { useNow } from "@/components/ui/use-now";
import { deficitOf } from "@/lib/ground/rules/larder";
import { modifiersOf } from "@/lib/ground/rules/modifiers";
import { addressAt } from "./chosen-ground";
import type { OwnGroundView } from "./views";

export function useIsAttackComing({ attackUntil, asOf }: OwnGroundView): boolean {
  const now = useNow() ?? asOf;
  return attackUntil !== null && attackUntil > now;
}

function linkTo(href: string): (text: ReactNode) => ReactNode {
  return function LinkTo(text) {
    return (
      <Link href={href} className="link">
        {text}
      </Link>
    );
  };
}

/** What the world is doing to the ground that its owner must not miss. */
export function GroundAlerts({ ground }: { ground: OwnGroundView }): ReactNode {
  const t = useTranslations("ground.alerts");
  const [isAttackComing, { foodUntil }] = [useIsAttackComing(ground), ground];
  return (
    <div className="mb-3 flex flex-col gap-2 empty:hidden">
      {modifiersOf(ground).frozenBy.includes("holiday") && (
        <Notice tone="sea" icon="clock">
          {t.rich("holiday", { link: linkTo("/world/grounds/holiday") })}
        </Notice>
      )}
      {isAttackComing && (
        <Notice tone="clay" icon="warning">
          {t.rich("attack", { link: linkTo("/world/movements") })}
        </Notice>
      )}
      {foodUntil !== null && (
        <Notice icon="warning">
          {t.rich(foodUntil > ground.asOf ? "hunger" : "starving", {
            deficit: deficitOf(ground),
            wait: () => <Countdown until={foodUntil} />,
            link: linkTo(addressAt("/world/supporters", ground.isSatellite ? ground.id : undefined)),
          })}
        </Notice>
      )}
    </div>
  );
}
