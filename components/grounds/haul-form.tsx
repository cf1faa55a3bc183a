import { useFormatter, useTranslations } from "next-intl";
import { useMemo, useState, type ReactNode } from "react";
import { drawLorry } from "@/components/art/draw/outings";
import { GoodIcon } from "@/components/art/good-icon";
import { PixelImage } from "@/components/art/pixel-image";
import { useCommand } from "@/components/data/use-command";
import { useProblem } from "@/components/ground/use-problem";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatDuration } from "@/components/ui/format-duration";
import { Meter } from "@/components/ui/meter";
import { ErrorNotice } from "@/components/ui/notice";
import { stockFrom, totalOf } from "@/lib/ground/rules/stock";
import { shortage } from "@/lib/ground/rules/works";
import { RESOURCES, type Resource } from "@/lib/platform/rules/resources";
import { travelTime } from "@/lib/world/rules/map/cells";
import { LORRIES, LORRY_SPEED } from "@/lib/world/rules/satellites/balance";
import { haulProblem } from "@/lib/world/rules/satellites/haul";
import type { GroundSummary, Overview } from "./views";

/** Digits, with or without marks between the thousands. */
const WHOLE = /^(\d*|\d{1,3}([., ]\d{3})+)$/;

export function HaulForm({ view, from, to }: { view: Overview; from: GroundSummary; to: GroundSummary }): ReactNode {
  const [t, names, format] = [useTranslations("satellite"), useTranslations("ground.resources"), useFormatter()];
  const [explain, lorry] = [useProblem(), useMemo(() => drawLorry(view.club.kit), [view.club.kit])];
  const [typed, setTyped] = useState<Partial<Record<Resource, string>>>({});
  const { mutate, error, isPending } = useCommand("satellite.haul", { refreshes: ["ground", "march"] });
  const isWhole = (resource: Resource): boolean => WHOLE.test(typed[resource]?.trim() ?? "");
  const cargo = stockFrom((resource) => (isWhole(resource) ? Number(typed[resource]?.replace(/\D/g, "") ?? 0) : 0));
  const [weight, problem] = [totalOf(cargo), haulProblem(from, to, cargo)];
  const reason = !RESOURCES.every(isWhole)
    ? t("road.whole")
    : (explain(shortage(cargo, from.stock)) ?? (problem && t(`errors.${problem.reason}`, { ...problem })));
  const most = (resource: Resource): number =>
    Math.max(0, Math.min(from.stock[resource], to.room[resource], from.capacity - weight + cargo[resource]));
  const send = (): void => {
    if (!reason) mutate({ fromId: from.id, toId: to.id, cargo }, { onSuccess: () => setTyped({}) });
  };
  return (
    <Form onSubmit={send}>
      <div className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
        {RESOURCES.map((resource) => (
          <div key={resource} className="flex items-start gap-2">
            <GoodIcon good={resource} scale={2} className="mt-7.5" />
            <TextField
              label={names(resource)}
              inputMode="numeric"
              placeholder="0"
              value={typed[resource] ?? ""}
              hint={t("road.held", { held: from.stock[resource], room: to.room[resource] })}
              error={!isWhole(resource) && t("road.whole")}
              onChange={(event) => setTyped({ ...typed, [resource]: event.target.value })}
              className="grow"
            />
            <Button
              variant="secondary"
              className="mt-6"
              aria-label={t("road.mostOf", { resource: names(resource) })}
              onClick={() => setTyped({ ...typed, [resource]: String(most(resource)) })}
            >
              {t("road.most")}
            </Button>
          </div>
        ))}
      </div>
      <div className="flex items-center gap-4 rounded-sm border-2 border-dashed border-edge/50 bg-paper p-3">
        <PixelImage pixels={lorry} scale={3} />
        <div className="min-w-0 grow text-sm">
          <p className="font-extrabold">
            {format.number(weight)} / {format.number(from.capacity)}
          </p>
          <Meter label={t("road.load")} value={Math.min(weight, from.capacity)} max={from.capacity} tone="ochre" />
          <p className="mt-1">
            {t("road.trip", {
              wait: formatDuration(travelTime(from, to, LORRY_SPEED) / view.worldSpeed),
              free: Math.max(0, LORRIES - from.lorriesOut),
              all: LORRIES,
            })}
          </p>
        </div>
      </div>
      <ErrorNotice>{error?.message}</ErrorNotice>
      <Button type="submit" icon="next" busy={isPending} reason={reason}>
        {t("road.send")}
      </Button>
    </Form>
  );
}
