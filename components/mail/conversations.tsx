import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useGameQuery } from "@/components/data/use-game-query";
import { UnreadMark } from "@/components/talk/unread-mark";
import { EmptyState } from "@/components/ui/empty-state";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Loaded } from "@/components/ui/loaded";
import { Paged, usePages } from "@/components/ui/pager";
import { Panel } from "@/components/ui/panel";
import { LocalTime } from "@/components/ui/time";
import { useSettled } from "@/components/ui/use-settled";
import { ClubRow } from "./club-row";

function Found({ search, onPick }: { search: string; onPick: () => void }): ReactNode {
  const t = useTranslations("mail.find");
  return (
    <Loaded query={useGameQuery("mail.findClubs", { search }, { keepPrevious: true })}>
      {({ clubs, hasMore }) => (
        <>
          <ul aria-label={t("found")}>
            {clubs.map(({ club, managerName }) => (
              <ClubRow key={club.id} club={club} onClick={onPick}>
                <span className="truncate">{managerName}</span>
              </ClubRow>
            ))}
          </ul>
          <p role="status" className="px-3 pb-3 text-sm text-muted empty:hidden">
            {clubs.length === 0 ? t("none") : hasMore && t("more")}
          </p>
        </>
      )}
    </Loaded>
  );
}

function Latest(): ReactNode {
  const t = useTranslations();
  const pages = usePages();
  return (
    <Paged pages={pages} query={useGameQuery("mail.conversations", { before: pages.before }, { keepPrevious: true })}>
      {({ conversations }) => (
        <>
          {conversations.length === 0 && (
            <EmptyState icon="mail" title={t("mail.none.title")}>
              {t("mail.none.text")}
            </EmptyState>
          )}
          <ul aria-label={t("mail.conversations")}>
            {conversations.map(({ club, last, unread }) => (
              <ClubRow key={club.id} club={club} corner={<LocalTime at={last.at} />}>
                <span className={unread > 0 ? "truncate font-extrabold text-ink" : "truncate"}>
                  {last.own && `${t("mail.you")} `}
                  <bdi>{last.hidden ? t(`talk.hidden.${last.hidden}`) : last.text}</bdi>
                </span>{" "}
                <UnreadMark count={unread} />
              </ClubRow>
            ))}
          </ul>
        </>
      )}
    </Paged>
  );
}

/** The conversations so far, or the clubs that match a search. */
export function Conversations(): ReactNode {
  const t = useTranslations("mail.find");
  const [typed, setTyped] = useState("");
  const search = useSettled(typed.trim());
  return (
    <Panel flush className="overflow-hidden">
      <Form onSubmit={() => undefined} className="p-3">
        <TextField
          type="search"
          label={t("label")}
          placeholder={t("placeholder")}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Form>
      {search ? <Found search={search} onPick={() => setTyped("")} /> : <Latest />}
    </Panel>
  );
}
