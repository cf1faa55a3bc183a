import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { BuildingPicture } from "@/components/art/ground/building-picture";
import { addressAt } from "@/components/ground/chosen-ground";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Explain } from "@/components/ui/explain";
import { Link } from "@/components/ui/link";
import { Meter } from "@/components/ui/meter";
import type { Kit } from "@/lib/clubs/rules/kit";
import { RESOURCES } from "@/lib/platform/rules/resources";
import { mapAddress } from "@/lib/world/rules/map/cells";
import { FULL_LOYALTY, LOYALTY_A_DEALMAKER } from "@/lib/world/rules/satellites/balance";
import { Rename } from "./rename";
import { satelliteIdOf, type GroundSummary } from "./views";

function Stores({ ground }: { ground: GroundSummary }): ReactNode {
  const [t, names, format] = [useTranslations("satellite.card"), useTranslations("ground.resources"), useFormatter()];
  const { stock, hourly, takings, capacity, good } = ground;
  return (
    <ul className="grid grid-cols-2 gap-x-4 gap-y-2 text-sm">
      {RESOURCES.map((resource) => {
        const eaten = resource === good ? ground.upkeep : 0;
        const net = hourly[resource] - eaten;
        return (
          <li key={resource}>
            <p className="flex items-center gap-1.5">
              <GoodIcon good={resource} />
              <strong>{format.number(stock[resource])}</strong> <span className="sr-only">{names(resource)}</span>
              <span className={`ml-auto ${net < 0 ? "font-bold text-danger" : "text-muted"}`}>
                <Explain text={t("rateText", { made: hourly[resource], eaten, waiting: takings[resource], capacity })}>
                  {t("rate", { net: format.number(net, { signDisplay: "always" }) })}
                </Explain>
              </span>
            </p>
            <Meter label={names(resource)} value={Math.min(stock[resource], capacity)} max={capacity} tone="ochre" />
          </li>
        );
      })}
    </ul>
  );
}

function Loyalty({ loyalty }: Pick<GroundSummary, "loyalty">): ReactNode {
  const t = useTranslations("satellite.card");
  if (loyalty === null) return <p className="text-sm text-muted">{t("neverLost")}</p>;
  return (
    <div className="flex items-center gap-3 text-sm font-extrabold">
      <Explain text={t("loyaltyText", LOYALTY_A_DEALMAKER)}>{t("loyalty", { loyalty })}</Explain>
      <Meter
        label={t("loyalty", { loyalty })}
        value={loyalty}
        tone={loyalty < FULL_LOYALTY ? "clay" : "pine"}
        className="grow"
      />
    </div>
  );
}

/** A ground as a postcard, with its accounts on the back. */
export function GroundCard({ ground, kit }: { ground: GroundSummary; kit: Kit }): ReactNode {
  const [t, words] = [useTranslations("satellite.card"), useTranslations("ground")];
  const { name, good, x, y, population, supporters, works } = ground;
  const satelliteId = satelliteIdOf(ground);
  return (
    <li className="sticker flex min-w-0 flex-col bg-card">
      <div className="turf flex justify-center overflow-hidden">
        {ground.looks.map(({ kind, look }) => (
          <BuildingPicture key={kind} kind={kind} look={look} kit={kit} good={good} className="shrink-0" />
        ))}
      </div>
      <div className="flex grow flex-col gap-3 p-3">
        <div>
          <p className="eyebrow text-clay">
            {t(satelliteId ? "satellite" : "home")} ·{" "}
            <Link href={mapAddress(ground)} title={t("onMap")} className="link">
              ({x}, {y})
            </Link>
          </p>
          <h2 className="text-2xl leading-tight wrap-anywhere">
            <bdi>{name}</bdi>
          </h2>
          <p className="text-sm text-muted">
            {words("population", { population })} · {words("visit.good", { good })}
          </p>
          <p className="mt-1 flex flex-wrap gap-1.5">
            <Badge icon="person">{t("supporters", { supporters })}</Badge>
            <Badge icon="hammer" tone={works > 0 ? "pine" : "ochre"}>
              {t("works", { works })}
            </Badge>
            {ground.isAttackComing && (
              <Badge icon="warning" tone="danger">
                {t("attack")}
              </Badge>
            )}
          </p>
        </div>
        <Stores ground={ground} />
        <Loyalty loyalty={ground.loyalty} />
        <div className="mt-auto flex flex-wrap gap-2">
          <ButtonLink size="sm" href={addressAt("/ground", satelliteId)}>
            {t("open")}
          </ButtonLink>
          <ButtonLink size="sm" variant="secondary" href={addressAt("/world/supporters", satelliteId)}>
            {t("stands")}
          </ButtonLink>
          {satelliteId && <Rename ground={ground} />}
        </div>
      </div>
    </li>
  );
}
