import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { MarketLink, RoadLink } from "@/components/ground/market-link";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { Figures } from "./figures";
import type { Camp } from "./views";

function Shortage({ camp: { kitchen, ground } }: { camp: Camp }): ReactNode {
  const t = useTranslations("supporters.kitchen");
  const { emptyAt, guestsLeaveAt, held, safe } = kitchen;
  if (emptyAt === null) return null;
  return (
    <>
      <Notice tone={held === 0 ? "danger" : "ochre"} icon="warning">
        {held === 0 && t("empty")}
        {held > 0 && guestsLeaveAt === null && t.rich("runsOut", { time: () => <Countdown until={emptyAt} /> })}
        {held > 0 &&
          guestsLeaveAt !== null &&
          t.rich("guestsLeave", { safe, time: () => <Countdown until={guestsLeaveAt} /> })}
      </Notice>
      <div>{ground.kind === "home" ? <MarketLink /> : <RoadLink to={ground.id} />}</div>
    </>
  );
}

/** What the ground's supporters eat, and for how long it can go on. */
export function Kitchen({ camp }: { camp: Camp }): ReactNode {
  const [t, format] = [useTranslations("supporters.kitchen"), useFormatter()];
  const { good, grown, eaten, emptyAt } = camp.kitchen;
  const figures = (["grown", "eaten", "held"] as const).map((name) => ({
    label: t(name),
    value: (
      <>
        <GoodIcon good={good} /> {format.number(camp.kitchen[name])}
      </>
    ),
    explained: t(`${name}Explained`, { good }),
  }));
  return (
    <Panel title={t("title")} icon="tomato">
      <div className="flex flex-col gap-3">
        <Figures figures={figures} className="grid-cols-3" />
        <Meter
          label={t("meter")}
          value={Math.min(eaten, grown)}
          max={Math.max(1, grown)}
          tone={eaten > grown ? "danger" : "pine"}
        />
        {emptyAt === null && !camp.isClosed && (
          <p className="text-sm text-muted">{t("spare", { good, count: grown - eaten })}</p>
        )}
        <Shortage camp={camp} />
      </div>
    </Panel>
  );
}
