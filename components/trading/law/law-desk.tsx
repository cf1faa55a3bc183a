"use client";

import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Icon } from "@/components/ui/icon";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { may } from "@/lib/alliances/rules/permissions";
import type { View } from "@/lib/game/types";
import { LAWS, type Law } from "@/lib/trading/rules/law/laws";
import { Dealer } from "../market/marks";
import { Cases } from "./cases";
import { LAW_FIGURES, LAW_ICONS } from "./figures";
import { LawRecord } from "./law-record";

type Standing = View<"alliance.law">;
const LEGISLATION = { refreshes: ["alliance.law", "law"] };

function LawCard({
  option,
  standing: { law, coming },
  mayChange,
}: {
  option: Law;
  standing: Standing;
  mayChange: boolean;
}): ReactNode {
  const t = useTranslations("law");
  const set = useCommand("law.set", LEGISLATION);
  const name = t(`laws.${option}.name`);
  const step = option === law ? "keep" : "announce";
  return (
    <li
      className={clsx("flex flex-col items-start gap-2 p-3", option === law ? "sticker bg-ochre-soft" : "sticker-gap")}
    >
      <h3 className="flex items-center gap-2 text-2xl">
        <Icon name={LAW_ICONS[option]} scale={3} className="text-clay" /> {name}
      </h3>
      <p className="grow text-sm">{t(`laws.${option}.text`, LAW_FIGURES)}</p>
      {option === law && (
        <Badge tone="pine" icon="check">
          {t("inForce")}
        </Badge>
      )}
      {option === coming?.law && (
        <Badge tone="clay" icon="clock">
          {t.rich("desk.startsIn", { left: () => <Countdown until={coming.at} /> })}
        </Badge>
      )}
      {mayChange && option !== (coming?.law ?? law) && (
        <Confirm
          title={t(`desk.${step}.title`, { law: name })}
          description={t(`desk.${step}.text`, LAW_FIGURES)}
          confirmLabel={t(`desk.${step}.action`)}
          onConfirm={() => set.mutate({ law: option }, { onError: toastError })}
          trigger={
            <Button size="sm" variant="secondary" busy={set.isPending}>
              {t(`desk.${step}.action`)} <span className="sr-only">{name}</span>
            </Button>
          }
        />
      )}
    </li>
  );
}

function JudgeSeat({ judgeId, mayChange }: { judgeId: string | null; mayChange: boolean }): ReactNode {
  const t = useTranslations("law.judge");
  const { members } = useMembership().alliance;
  const appoint = useCommand("law.appointJudge", LEGISLATION);
  const [clubId, setClubId] = useState("");
  const judge = members.find((member) => member.clubId === judgeId)?.club;
  const send = (): void => appoint.mutate({ clubId }, { onSuccess: () => setClubId("") });
  return (
    <Panel title={t("title")}>
      <p>{judge ? t.rich("is", { judge: () => <Dealer club={judge} /> }) : t("none")}</p>
      <p className="mt-1 text-sm text-muted">{t("about")}</p>
      {mayChange && (
        <Form onSubmit={send} className="mt-3 flex flex-col gap-2">
          <SelectField
            label={t("new")}
            value={clubId}
            error={appoint.error?.message}
            onChange={(event) => setClubId(event.target.value)}
          >
            <option value="">…</option>
            {members
              .filter(({ club }) => club !== judge)
              .map(({ club }) => (
                <option key={club.id} value={club.id}>
                  {club.name}
                </option>
              ))}
          </SelectField>
          <Button
            type="submit"
            size="sm"
            className="self-start"
            busy={appoint.isPending}
            reason={clubId === "" && t("choose")}
          >
            {t("appoint")}
          </Button>
        </Form>
      )}
    </Panel>
  );
}

/** Where the law is chosen and the judge appointed. */
export function LawDesk(): ReactNode {
  const t = useTranslations("law");
  const { alliance, clubId } = useMembership();
  const mayChange = may(alliance.role, "setTradeLaw");
  return (
    <Loaded query={useGameQuery("alliance.law")}>
      {(standing) => (
        <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
          <Panel title={t("title")} icon="scales" className="col-span-full">
            <p className="mb-4 text-muted">{t("desk.lead", LAW_FIGURES)}</p>
            <ul className="grid grid-cols-1 gap-4 md:grid-cols-3">
              {LAWS.map((option) => (
                <LawCard key={option} option={option} standing={standing} mayChange={mayChange} />
              ))}
            </ul>
          </Panel>
          <JudgeSeat judgeId={standing.judgeId} mayChange={mayChange} />
          <LawRecord record={standing.record} />
          <div className="col-span-full">
            <Cases of="alliance" viewerId={clubId} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
