import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Loaded } from "@/components/ui/loaded";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { toastError } from "@/components/ui/toast";
import { HOUSEHOLD } from "@/lib/fair-play/rules/balance";
import type { View } from "@/lib/game/types";
import { DAY } from "@/lib/platform/rules/time";

type Home = View<"household.mine">;

const LOOK_EVERY_MS = 10_000;
const TOASTING = { onError: toastError };

function Row({
  club,
  note,
  children,
}: {
  club: Home["members"][number]["club"];
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslations("fairPlay.household");
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t-2 border-dotted py-2">
      {club && <Crest clubId={club.id} kit={club.kit} />}
      <span className="min-w-0 grow basis-32">
        <bdi className="block font-extrabold wrap-anywhere">{club?.name ?? t("noClub")}</bdi>
        <span className="text-sm text-muted">{note}</span>
      </span>
      {children}
    </li>
  );
}

function Roll({ members, invited, invitedBy }: Home): ReactNode {
  const t = useTranslations("fairPlay.household");
  const [confirm, decline, leave] = [
    useCommand("household.confirm"),
    useCommand("household.decline"),
    useCommand("household.setLeaving"),
  ];
  const drop = (clubId: string, label: string): ReactNode => (
    <Button variant="secondary" size="sm" busy={decline.isPending} onClick={() => decline.mutate({ clubId }, TOASTING)}>
      {label}
    </Button>
  );
  return (
    <ul className="mt-3 empty:hidden">
      {members.map(({ club, isYou, isMarked, endsAt }, index) => (
        <Row
          key={club?.id ?? index}
          club={club}
          note={endsAt ? t.rich("leaves", { time: () => <LocalTime at={endsAt} /> }) : isMarked && t("marked")}
        >
          {isYou && !isMarked ? (
            <Button
              variant="secondary"
              size="sm"
              busy={leave.isPending}
              onClick={() => leave.mutate({ leaving: !endsAt }, TOASTING)}
            >
              {endsAt ? t("stay") : t("leave", { days: HOUSEHOLD.notice / DAY })}
            </Button>
          ) : (
            <Badge tone="pine" icon="check">
              {t("confirmed")}
            </Badge>
          )}
        </Row>
      ))}
      {invitedBy.map((club) => (
        <Row key={club.id} club={club} note={t("asks")}>
          <Button
            size="sm"
            icon="check"
            busy={confirm.isPending}
            onClick={() => confirm.mutate({ clubId: club.id }, TOASTING)}
          >
            {t("confirm")}
          </Button>
          {drop(club.id, t("decline"))}
        </Row>
      ))}
      {invited.map((club) => (
        <Row key={club.id} club={club} note={t("waiting")}>
          {drop(club.id, t("withdraw"))}
        </Row>
      ))}
    </ul>
  );
}

function Declare(): ReactNode {
  const t = useTranslations("fairPlay.household");
  const [clubName, setClubName] = useState("");
  const { mutate, error, isPending } = useCommand("household.invite");
  return (
    <Form
      onSubmit={() => mutate({ clubName }, { onSuccess: () => setClubName("") })}
      failure={error}
      className="mt-3 flex flex-col items-start gap-3"
    >
      <TextField
        label={t("clubName")}
        className="w-full"
        value={clubName}
        onChange={(event) => setClubName(event.target.value)}
        error={error?.message}
      />
      <Button type="submit" variant="secondary" icon="plus" busy={isPending}>
        {t("declare")}
      </Button>
    </Form>
  );
}

export function Household({ isLocked }: { isLocked: boolean }): ReactNode {
  const t = useTranslations("fairPlay.household");
  const query = useGameQuery("household.mine", {}, { everyMs: LOOK_EVERY_MS });
  return (
    <div id="household" className="min-w-0">
      <Panel title={t("title")} icon="handshake">
        <p className="text-muted">{t("lead", { most: HOUSEHOLD.most })}</p>
        {!isLocked && (
          <Loaded query={query}>
            {(home) => (
              <>
                <Roll {...home} />
                {home.members.length < HOUSEHOLD.most && <Declare />}
              </>
            )}
          </Loaded>
        )}
        <p className="mt-4 border-t-2 border-dashed pt-3">
          <Link href="/standing" className="link">
            {t("standing")}
          </Link>
        </p>
      </Panel>
    </div>
  );
}
