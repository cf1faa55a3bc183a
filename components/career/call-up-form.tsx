import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, useTransition, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { byLine } from "@/components/squad/lines";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { toast, toastError } from "@/components/ui/toast";
import type { View } from "@/lib/game/types";
import type { Lineup } from "@/lib/squad/rules/lineup";
import { objectionToSize, suggestCallUp } from "@/lib/squad/rules/selection";
import { CallUpRow } from "./call-up-row";
import { CALL_UP_FORM, type NextFixture } from "./views";

interface CallUpFormProps {
  fixture: NextFixture;
  squad: View<"squad.players">;
  lineup: Lineup;
}

type Destination = "tactics" | "match";

export function CallUpForm({ fixture, squad: { players, kit }, lineup }: CallUpFormProps): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [draft, setDraft] = useState<readonly string[]>();
  const [destination, setDestination] = useState<Destination>();
  const [isBusy, start] = useTransition();
  const announce = useCommand("career.announceCallUp", {
    refreshes: ["career.next", "squad.tactics"],
    repeatable: true,
  });
  const kickOff = useCommand("career.kickOff", { refreshes: [], repeatable: true });

  const called = draft ?? (fixture.callUp.length > 0 ? fixture.callUp : suggestCallUp(players, lineup));
  const isAnnounced = called.length === fixture.callUp.length && called.every((id) => fixture.callUp.includes(id));
  const hasKeeper = players.some(({ id, position }) => position === "GK" && called.includes(id));
  const objection = objectionToSize(called.length);
  const reason = objection && t(`squad.errors.${objection.reason}`, objection);

  function send(to: Destination): void {
    if (reason) return toast(reason, { error: true });
    setDestination(to);
    start(async () => {
      try {
        await announce.mutateAsync({ fixtureId: fixture.id, playerIds: [...called] });
        const match = to === "match" && (await kickOff.mutateAsync({ fixtureId: fixture.id }));
        start(() => router.push(match ? `/match/${match.matchId}` : "/club/tactics"));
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
          send("tactics");
        }}
        className="mb-5 flex flex-wrap items-center gap-3 rounded-md border-2 border-edge bg-card p-3 shadow-print sm:px-4"
      >
        <p role="status" className="flex grow items-center gap-3 text-xl font-black">
          {t("career.callUp.count", { count: called.length })}{" "}
          <Badge tone={isAnnounced ? "pine" : "neutral"}>
            {t(isAnnounced ? "career.callUp.announced" : "career.callUp.draft")}
          </Badge>
        </p>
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
            onClick={() => send("match")}
            className="max-sm:w-full"
          >
            {t("career.callUp.announceAndPlay")}
          </Button>
        )}
        {!hasKeeper && <Notice className="w-full">{t("career.callUp.noKeeper")}</Notice>}
      </form>
      <div className="gap-5 md:columns-2">
        {byLine(players).map((line) => (
          <Panel key={line.name} flush title={t(`squad.lines.${line.name}`)} className="mb-5 break-inside-avoid">
            <ul>
              {line.players.map((player) => (
                <CallUpRow
                  key={player.id}
                  player={player}
                  kit={kit}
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
