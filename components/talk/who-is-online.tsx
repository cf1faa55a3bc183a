import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useMembership } from "@/components/alliance/membership";
import type { Member } from "@/components/alliance/views";
import { Crest } from "@/components/art/crest";
import { useGameQuery } from "@/components/data/use-game-query";
import { WriteLink } from "@/components/mail/write-link";
import { Panel } from "@/components/ui/panel";

/** The viewer always counts, even in the moment before their socket is on record. */
function useOnline(): Member[] {
  const { alliance, clubId } = useMembership();
  const online = new Set(useGameQuery("alliance.online").data?.clubIds).add(clubId);
  return alliance.members.filter((member) => online.has(member.clubId));
}

export function OnlineCount(): ReactNode {
  const t = useTranslations("talk.online");
  const total = useMembership().alliance.members.length;
  return (
    <a href="#online" className="flex min-h-9 items-center gap-2 text-sm font-extrabold text-pine">
      <span className="size-2.5 bg-current shadow-[0_0_0_3px_var(--color-pine-soft)]" />
      {t("count", { count: useOnline().length, total })}
    </a>
  );
}

export function WhoIsOnline(): ReactNode {
  const [t, ranks] = [useTranslations("talk.online"), useTranslations("alliance.ranks")];
  const { clubId } = useMembership();
  return (
    <Panel title={t("title")} icon="person" flush>
      <ul
        id="online"
        aria-label={t("title")}
        tabIndex={0}
        className="max-h-72 scroll-mt-32 overflow-y-auto -outline-offset-3"
      >
        {useOnline().map(({ club, role }) => (
          <li
            key={club.id}
            className="flex min-h-12 items-center gap-2.5 border-b-2 border-dotted py-1 pr-1 pl-3 last:border-b-0 sm:pl-4"
          >
            <Crest clubId={club.id} kit={club.kit} />
            <p className="min-w-0 grow text-sm leading-tight">
              <bdi className="block font-extrabold wrap-anywhere">{club.name}</bdi>{" "}
              <span className="text-muted">{ranks(role)}</span>
            </p>
            {club.id !== clubId && <WriteLink club={club} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
