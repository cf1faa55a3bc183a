import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { GoodIcon } from "@/components/art/good-icon";
import { useCommand } from "@/components/data/use-command";
import { addressAt } from "@/components/ground/chosen-ground";
import { Button } from "@/components/ui/button";
import { errorAt } from "@/components/ui/error-at";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatDuration } from "@/components/ui/format-duration";
import { Link } from "@/components/ui/link";
import { ErrorNotice } from "@/components/ui/notice";
import { LANDMARK_REACH } from "@/lib/world/rules/map/balance";
import { cellsWithin, distance, mapAddress, travelTime, type Cell } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { NAME_LENGTH } from "@/lib/world/rules/satellites/balance";
import { goodAt } from "@/lib/world/rules/satellites/soil";
import { SUPPORTERS } from "@/lib/world/rules/supporters/balance";
import { GroundSelect } from "./ground-select";
import { useNoRoom } from "./use-no-room";
import { satelliteIdOf, type Overview } from "./views";

function Survey({ cell, from, worldSpeed }: { cell: Cell; from: Cell; worldSpeed: number }): ReactNode {
  const t = useTranslations("satellite.found");
  const wait = formatDuration(travelTime(from, cell, SUPPORTERS.dealmaker.speed) / worldSpeed);
  const landmarks = cellsWithin(cell, LANDMARK_REACH).filter(landmarkAt).length;
  return (
    <div className="flex items-center gap-3">
      <GoodIcon good={goodAt(cell)} scale={3} />
      <div>
        <p className="font-extrabold">
          <Link href={mapAddress(cell)} className="link">
            ({cell.x}, {cell.y})
          </Link>{" "}
          {t("grows", { good: goodAt(cell) })}
        </p>
        <p className="text-sm">{t("walk", { cells: Math.round(distance(from, cell) * 10) / 10, wait })}</p>
        <p className="text-sm">{t("landmarks", { landmarks, reach: LANDMARK_REACH })}</p>
      </div>
    </div>
  );
}

export function FoundForm({ view, cell }: { view: Overview; cell: Cell | undefined }): ReactNode {
  const [t, router, noRoom] = [useTranslations("satellite.found"), useRouter(), useNoRoom(view.room)];
  const [[name, setName], [fromId, setFromId]] = [useState(""), useState<string>()];
  const { mutate, error, isPending } = useCommand("satellite.found", { refreshes: ["ground", "march", "supporters"] });
  const { grounds, worldSpeed } = view;
  const from = grounds.find(({ id, dealmakers }) => (fromId ? id === fromId : dealmakers > 0)) ?? grounds[0];
  if (!from) return null;
  const fanzone = (text: ReactNode): ReactNode => (
    <Link href={addressAt("/world/supporters", satelliteIdOf(from))} className="link">
      {text}
    </Link>
  );
  const reason = noRoom ?? (from.dealmakers === 0 ? t.rich("noDealmaker", { link: fanzone }) : !cell && t("choose"));
  const send = (): void => {
    if (!cell || reason) return;
    mutate({ ...cell, name, fromId: from.id }, { onSuccess: () => router.push("/world/grounds") });
  };
  return (
    <Form failure={error} onSubmit={send}>
      <div role="status" className="rounded-sm border-2 border-dashed border-edge/50 bg-paper p-3">
        {cell ? <Survey {...{ cell, from, worldSpeed }} /> : <p className="text-sm text-muted">{t("chooseText")}</p>}
      </div>
      {grounds.length > 1 && <GroundSelect label={t("from")} grounds={grounds} value={from.id} onChange={setFromId} />}
      <TextField
        label={t("name")}
        value={name}
        limit={NAME_LENGTH.max}
        error={errorAt(error, "name")}
        onChange={(event) => setName(event.target.value)}
      />
      <p className="text-sm text-muted">{t("terms")}</p>
      <ErrorNotice>{errorAt(error)}</ErrorNotice>
      <Button type="submit" icon="flag" busy={isPending} reason={reason}>
        {t("send")}
      </Button>
    </Form>
  );
}
