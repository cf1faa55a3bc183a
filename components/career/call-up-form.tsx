import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, useTransition, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { byLine } from "@/components/squad/lines";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Confirm } from "@/components/ui/confirm";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast, toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { objectionToSize } from "@/lib/squad/rules/selection";
import { costsOf, firstDraft, type Cost } from "./call-up-costs";
import { CallUpRow } from "./call-up-row";
import { ContinueButton } from "./continue-button";
import { CALL_UP_FORM, type NextFixture } from "./views";

interface CallUpFormProps {
  fixture: NextFixture;
  squad: View<"squad.players">;
  lineup: Lineup;
  /** The latest lists, oldest first. */
  earlier: readonly (readonly string[])[];
}

type Destination = "tactics" | "match";

export function CallUpForm({ fixture, squad: { players, kit }, lineup, earlier }: CallUpFormProps): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [draft, setDraft] = useState<readonly string[]>();
  const [destination, setDestination] = useState<Destination>();
  const [asked, setAsked] = useState<{ to: Destination; costs: Cost[] }>();
  const promises = useGameQuery("scene.current").data?.promises ?? [];
  const [isBusy, start] = useTransition();
  const announce = useCommand("career.announceCallUp", {
    refreshes: ["career.next", "squad", "scene"],
    repeatable: true,
  });
  const kickOff = useCommand("career.kickOff", { refreshes: [], repeatable: true });

  const isAnnounced = fixture.callUp.length > 0;
  const choice = { squad: players, lineup, promisedIds: promises.map(({ playerId }) => playerId) };
  const called = isAnnounced ? fixture.callUp : (draft ?? firstDraft(choice));
  const hasKeeper = players.some(({ id, position }) => position === "GK" && called.includes(id));
  const objection = objectionToSize(called.length);
  const reason = objection && t(`squad.errors.${objection.reason}`, objection);

  function ask(to: Destination): void {
    if (reason) return toast(reason, { error: true });
    const costs = costsOf(choice, called);
    if (costs.length > 0) setAsked({ to, costs });
    else send(to);
  }

  function send(to: Destination): void {
    setAsked(undefined);
    setDestination(to);
    start(async () => {
      try {
        let stop = await announce.mutateAsync({ fixtureId: fixture.id, playerIds: [...called] });
        if (to === "match" && stop.step === "kickOff") stop = await kickOff.mutateAsync({ fixtureId: fixture.id });
        start(() => router.push(stop.href));
      } catch (error) {
        toastError(error as Error);
      }
    });
  }

  return (
    <>
      <form
        id={CALL_UP_FORM}
        onSubmit={(event) => {
          event.preventDefault();
          ask("tactics");
        }}
        className="mb-5 flex flex-wrap items-center gap-3 rounded-md border-2 border-edge bg-card p-3 shadow-print sm:px-4"
      >
        <p role="status" className="flex grow items-center gap-3 text-xl font-black">
          {t("career.callUp.count", { count: called.length })}{" "}
          <Badge tone={isAnnounced ? "pine" : "neutral"}>
            {t(isAnnounced ? "career.callUp.announced" : "career.callUp.draft")}
          </Badge>
        </p>
        {isAnnounced && !isBusy ? (
          <ContinueButton />
        ) : (
          <>
            <Button
              type="submit"
              icon="shirt"
              reason={reason}
              busy={isBusy && destination === "tactics"}
              className="max-sm:w-full"
            >
              {t("career.callUp.announce")}
            </Button>
            {!reason && (
              <Button
                variant="secondary"
                icon="whistle"
                busy={isBusy && destination === "match"}
                onClick={() => ask("match")}
                className="max-sm:w-full"
              >
                {t("career.callUp.announceAndPlay")}
              </Button>
            )}
          </>
        )}
        {!hasKeeper && <Notice className="w-full">{t("career.callUp.noKeeper")}</Notice>}
      </form>
      {asked && (
        <Confirm
          title={t("career.callUp.sure.title")}
          description={asked.costs.map(({ kind, name }) => (
            <span key={kind + name} className="mb-2 block">
              {kind === "noKeeper" ? t("career.callUp.noKeeper") : t(`career.callUp.sure.${kind}`, { name })}
            </span>
          ))}
          confirmLabel={t("career.callUp.sure.confirm")}
          onConfirm={() => send(asked.to)}
          onCancel={() => setAsked(undefined)}
        />
      )}
      <div className="gap-5 md:columns-2">
        {byLine(players).map((line) => (
          <Panel key={line.name} flush title={t(`squad.lines.${line.name}`)} className="mb-5 break-inside-avoid">
            <ul>
              {line.players.map((player) => (
                <CallUpRow
                  key={player.id}
                  player={player}
                  kit={kit}
                  isFinal={isAnnounced}
                  earlier={earlier.map((list) => list.includes(player.id))}
                  isStarter={lineup.eleven.includes(player.id)}
                  isCalled={called.includes(player.id)}
                  onChange={(isCalled) =>
                    setDraft(isCalled ? [...called, player.id] : called.filter((id) => id !== player.id))
                  }
                />
              ))}
            </ul>
          </Panel>
        ))}
      </div>
    </>
  );
}
