import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { errorAt } from "@/components/ui/error-at";
import { TextAreaField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { useSettled } from "@/components/ui/use-settled";
import { APPLICATION_NOTE } from "@/lib/alliances/rules/balance";
import type { View } from "@/lib/game/types";
import { ClubLine } from "../club-line";
import { useMembership } from "../membership";
import { ROW } from "../row";
import { RankChoice } from "./rank-choice";
import { SearchBox } from "./search-box";
import { usePlaces } from "./use-places";

type Candidate = View<"alliance.candidates">["clubs"][number];

function InviteDialog({ candidate, onClose }: { candidate: Candidate; onClose: () => void }): ReactNode {
  const t = useTranslations("office.invite");
  const { ranks, noRoom } = usePlaces();
  const [chosen, setChosen] = useState("");
  const [note, setNote] = useState("");
  const { mutate: invite, error, isPending } = useCommand("alliance.invite");
  const role = ranks.find((rank) => rank === chosen) ?? ranks[0];
  const { club, alliance } = candidate;
  return (
    <Dialog
      title={t("label", { club: club.name })}
      description={alliance && t("poaching", { tag: alliance.tag })}
      open
      onOpenChange={onClose}
    >
      <Form onSubmit={() => invite({ clubId: club.id, role, note }, { onSuccess: onClose })} failure={error}>
        <RankChoice ranks={ranks} value={role} onChange={setChosen} />
        <TextAreaField
          label={t("note")}
          hint={t("noteHint")}
          limit={APPLICATION_NOTE.max}
          value={note}
          onChange={(event) => setNote(event.target.value)}
          error={errorAt(error, "note")}
        />
        <ErrorNotice>{errorAt(error)}</ErrorNotice>
        <Button type="submit" icon="mail" busy={isPending} reason={noRoom}>
          {t("submit")}
        </Button>
      </Form>
    </Dialog>
  );
}

function Found({ candidate, onInvite }: { candidate: Candidate; onInvite: () => void }): ReactNode {
  const t = useTranslations("office");
  const { club, population, alliance, applied, invited } = candidate;
  const member = alliance?.id === useMembership().alliance.id;
  const standing = member ? "member" : applied ? "applied" : invited && "invited";
  return (
    <li className={`${ROW} flex-nowrap!`}>
      <ClubLine {...candidate}>
        <p className="text-sm text-muted">
          {t("population", { population })}{" "}
          {alliance && <bdi className="font-extrabold text-clay">[{alliance.tag}]</bdi>}
        </p>
      </ClubLine>
      {standing ? (
        <Badge tone="pine">{t(`invite.${standing}`)}</Badge>
      ) : (
        <Button variant="secondary" size="sm" aria-label={t("invite.label", { club: club.name })} onClick={onInvite}>
          {t("invite.action")}
        </Button>
      )}
    </li>
  );
}

export function Invite(): ReactNode {
  const t = useTranslations("office.invite");
  const [typed, setTyped] = useState("");
  const [invitee, setInvitee] = useState<Candidate>();
  const search = useSettled(typed.trim()) || undefined;
  const candidates = useGameQuery("alliance.candidates", { search }, { keepPrevious: true });
  return (
    <Panel title={t("title")} icon="search" flush>
      <SearchBox label={t("search")} value={typed} onChange={setTyped} />
      <Loaded query={candidates}>
        {({ clubs }) => (
          <>
            <p role="status" className="px-3 pt-3 text-sm text-muted last:pb-3 sm:px-4">
              {t(search ? "matches" : "newest", { count: clubs.length })}
            </p>
            {clubs.length > 0 && (
              <ul aria-label={t("title")}>
                {clubs.map((candidate) => (
                  <Found key={candidate.club.id} candidate={candidate} onInvite={() => setInvitee(candidate)} />
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      {invitee && <InviteDialog candidate={invitee} onClose={() => setInvitee(undefined)} />}
    </Panel>
  );
}
