import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { WriteLink } from "@/components/mail/write-link";
import { Panel } from "@/components/ui/panel";
import { RelativeTime } from "@/components/ui/time";
import { ClubLine } from "./club-line";
import { RankBadge } from "./rank-badge";
import type { Member } from "./views";

interface RosterProps {
  members: readonly Member[];
  ownClubId: string;
  actions?: (member: Member) => ReactNode;
}

export function Roster({ members, ownClubId, actions }: RosterProps): ReactNode {
  const t = useTranslations("alliance.members");
  return (
    <Panel title={t("title")} icon="shirt" flush>
      <ul aria-label={t("title")}>
        {members.map((member) => (
          <li
            key={member.clubId}
            data-own={member.clubId === ownClubId}
            className="flex items-center gap-2 border-b-2 border-dotted p-3 last:rounded-b-sm last:border-b-0 data-[own=true]:bg-ochre-soft sm:px-4"
          >
            <ClubLine {...member}>
              <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
                <RankBadge role={member.role} />
                <span>{t.rich("joined", { when: () => <RelativeTime at={member.joinedAt} /> })}</span>
              </p>
            </ClubLine>
            <div className="flex shrink-0 items-center gap-x-2 max-sm:flex-col max-sm:items-end">
              {member.clubId !== ownClubId && <WriteLink club={member.club} />}
              {actions?.(member)}
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
