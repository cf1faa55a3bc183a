import { clubSubject } from "@/lib/clubs";
import { anyClub, forbid, type Access, type Subject } from "@/lib/platform";
import { membershipOf, type Membership } from "./members";
import { lowestRankThatMay, may, type Permission } from "./rules/permissions";

export type ActingMember = Membership;

export const allianceSubject = (allianceId: string): Subject => `alliance:${allianceId}`;

/** The subjects of a command that touches only the actor's own alliance. */
export const ownAlliance = ({ allianceId }: ActingMember): Subject[] => [allianceSubject(allianceId)];

/** The subjects of a command by which a club deals with an alliance from outside. */
export function clubAndAlliance({ clubId }: { clubId: string }, { allianceId }: { allianceId: string }): Subject[] {
  return [clubSubject(clubId), allianceSubject(allianceId)];
}

export const anyMember: Access<ActingMember> = {
  who: "a member of an alliance",
  async admit(caller, db) {
    const { clubId } = await anyClub.admit(caller, db);
    const member = await membershipOf(db, clubId);
    if (!member) throw forbid("alliance.notMember");
    return member;
  },
};

export function memberWhoMay(permission: Permission): Access<ActingMember> {
  const rank = lowestRankThatMay(permission);
  return {
    who: `a member of an alliance, of rank ${rank} or higher`,
    async admit(caller, db) {
      const member = await anyMember.admit(caller, db);
      if (!may(member.role, permission)) throw forbid("alliance.rankTooLow", { rank });
      return member;
    },
  };
}
