import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { RANK_CAPS } from "@/lib/alliances/rules/balance";
import { GRANTED_ROLES, mayChangeRank } from "@/lib/alliances/rules/permissions";
import { hasRoom } from "@/lib/alliances/rules/roster";
import type { Member, OwnAlliance } from "./views";

interface RankFormProps {
  alliance: OwnAlliance;
  member: Member;
  onDone: () => void;
}

/** Changes a member's rank. When the new rank is full it offers a swap with one of its holders. */
export function RankForm({ alliance, member, onDone }: RankFormProps): ReactNode {
  const t = useTranslations("alliance");
  const [chosen, setChosen] = useState<string>(member.role);
  const [partnerId, setPartnerId] = useState("");
  const [setRole, swapRoles] = [useCommand("alliance.setRole"), useCommand("alliance.swapRoles")];
  const ranks = GRANTED_ROLES.filter((rank) => mayChangeRank(alliance.role, member.role, rank));
  const role = ranks.find((rank) => rank === chosen) ?? "karl";
  const full = role !== member.role && !hasRoom(alliance.members, role);
  const holders = full ? alliance.members.filter((holder) => holder.role === role) : [];
  const partner = holders.find(({ clubId }) => clubId === partnerId) ?? holders.at(-1);
  const command = partner ? swapRoles : setRole;

  function submit(): void {
    const { clubId } = member;
    if (partner) swapRoles.mutate({ clubId, otherClubId: partner.clubId }, { onSuccess: onDone });
    else setRole.mutate({ clubId, role }, { onSuccess: onDone });
  }

  return (
    <Form onSubmit={submit}>
      <SelectField
        label={t("manage.rank")}
        hint={t(`powers.${role}`, { cap: RANK_CAPS[role] })}
        value={role}
        onChange={(event) => setChosen(event.target.value)}
      >
        {ranks.map((rank) => (
          <option key={rank} value={rank}>
            {t(`ranks.${rank}`)}
          </option>
        ))}
      </SelectField>
      {partner && (
        <SelectField
          label={t("manage.swapWith")}
          hint={t("manage.swapHint", { rank: t(`ranks.${member.role}`) })}
          value={partner.clubId}
          onChange={(event) => setPartnerId(event.target.value)}
        >
          {holders.map(({ club }) => (
            <option key={club.id} value={club.id}>
              {club.name}
            </option>
          ))}
        </SelectField>
      )}
      <ErrorNotice>{command.error?.message}</ErrorNotice>
      <Button type="submit" busy={command.isPending}>
        {t(partner ? "manage.swap" : "manage.change")}
      </Button>
    </Form>
  );
}
