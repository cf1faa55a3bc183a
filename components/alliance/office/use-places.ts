import { useTranslations } from "next-intl";
import { MAX_MEMBERS, RANK_CAPS } from "@/lib/alliances/rules/balance";
import { GRANTED_ROLES, mayAdmitAs } from "@/lib/alliances/rules/permissions";
import { hasRoom } from "@/lib/alliances/rules/roster";
import { useMembership } from "../membership";

export type GrantedRole = (typeof GRANTED_ROLES)[number];

/** The ranks that this officer could give a newcomer now, lowest first, or else why there are none. */
export function usePlaces(): { ranks: GrantedRole[]; noRoom: string | undefined } {
  const t = useTranslations("alliance");
  const { members, role } = useMembership().alliance;
  const ranks = GRANTED_ROLES.filter((rank) => hasRoom(members, rank) && mayAdmitAs(role, rank)).reverse();
  const why =
    members.length >= MAX_MEMBERS
      ? t("errors.full", { max: MAX_MEMBERS })
      : t("applications.noKarlPlace", { cap: RANK_CAPS.karl });
  return { ranks, noRoom: ranks.length === 0 ? why : undefined };
}
