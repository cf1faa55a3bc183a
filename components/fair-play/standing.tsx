"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Button, ButtonLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/empty-state";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { Countdown, LocalTime } from "@/components/ui/time";
import type { View } from "@/lib/game/types";
import { APPEAL } from "@/lib/moderation/rules/balance";
import { RefereeCard } from "./referee-card";
import { RulingNote, type Ruling } from "./ruling-note";

/** Someone shut out has no socket. */
const LOOK_EVERY_MS = 5000;

function Appeal({ ruling }: { ruling: Ruling }): ReactNode {
  const t = useTranslations("fairPlay.standing");
  const [text, setText] = useState("");
  const { mutate, error, isPending } = useCommand("moderation.appeal");
  const trigger = (
    <Button variant="secondary" size="sm" icon="scales" className="self-start">
      {t("appeal")}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={t("appeal")} description={t("appealLead")}>
      <Form onSubmit={() => mutate({ rulingId: ruling.id, text })} failure={error}>
        <TextAreaField
          label={t("yourSide")}
          rows={6}
          limit={APPEAL.max}
          value={text}
          onChange={(event) => setText(event.target.value)}
          error={error?.message}
        />
        <Button type="submit" busy={isPending} className="self-end">
          {t("send")}
        </Button>
      </Form>
    </Dialog>
  );
}

function Verdict({ lock }: Pick<View<"moderation.standing">, "lock">): ReactNode {
  const t = useTranslations("fairPlay.standing");
  const until = lock?.until ?? null;
  const outcome = lock ? (until === null ? "ban" : "suspend") : "dismiss";
  return (
    <div className="mown mb-5 flex items-center gap-5 rounded-md border-2 border-edge p-4 shadow-print max-sm:flex-col max-sm:items-start sm:p-6">
      {lock && <RefereeCard outcome={outcome} scale={4} />}
      <div className="min-w-0">
        <p className="eyebrow text-sun">{t("title")}</p>
        <h1 className="text-3xl sm:text-4xl">{t(`heading.${outcome}`)}</h1>
        <p className="mt-1">
          {t.rich(`lead.${outcome}`, {
            time: () => <LocalTime at={until ?? 0} />,
            left: () => <Countdown until={until ?? 0} />,
          })}
        </p>
        <div className="mt-4 flex flex-wrap gap-3">
          {!lock && (
            <ButtonLink href="/" variant="sun" icon="ball">
              {t("play")}
            </ButtonLink>
          )}
          <ButtonLink href="/account" variant="secondary" icon="person">
            {t("account")}
          </ButtonLink>
        </div>
      </div>
    </div>
  );
}

export function Standing(): ReactNode {
  const t = useTranslations("fairPlay");
  return (
    <div className="mx-auto w-full max-w-3xl px-3 pt-8 pb-12 sm:px-4">
      <Loaded query={useGameQuery("moderation.standing", {}, { everyMs: LOOK_EVERY_MS })}>
        {({ lock, rulings }) => (
          <>
            <Verdict lock={lock} />
            <Panel title={t("standing.rulings")} icon="whistle" flush>
              {rulings.length === 0 && (
                <EmptyState icon="check" title={t("standing.clean")}>
                  {t("standing.cleanText")}
                </EmptyState>
              )}
              <ul className="divide-y-2 divide-dotted empty:hidden">
                {rulings.map((ruling) => (
                  <li key={ruling.id} className="p-3 sm:p-4">
                    <RulingNote ruling={ruling}>
                      {ruling.undoneAt === null && (
                        <p className="text-sm text-muted">{t(`outcomes.${ruling.outcome}.effect`)}</p>
                      )}
                      {ruling.undoneAt === null && ruling.appeal === null && <Appeal ruling={ruling} />}
                    </RulingNote>
                  </li>
                ))}
              </ul>
            </Panel>
          </>
        )}
      </Loaded>
    </div>
  );
}
