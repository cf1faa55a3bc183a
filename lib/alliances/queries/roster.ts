import { defineQuery, nothing } from "@/lib/platform";
import { memberWhoMay } from "../access";
import { loadContenders } from "../contenders";
import { loadRoster } from "../roster";
import { absentFrom, heir } from "../rules/succession";

export const roster = defineQuery({
  name: "alliance.roster",
  summary: "The members with their latest visit, population and battle points, and who would succeed the Jarl today",
  access: memberWhoMay("enterOffice"),
  input: nothing,
  async run(reader, { allianceId }) {
    const members = await loadContenders(reader, await loadRoster(reader.db, allianceId));
    const tallies = await reader.db.battleTally.findMany({ where: { club: { membership: { allianceId } } } });
    return {
      members: members.map((member) => {
        const { attack = 0, defence = 0 } = tallies.find(({ clubId }) => clubId === member.clubId) ?? {};
        return { ...member, points: { attack, defence }, absent: absentFrom(member) <= reader.now };
      }),
      heir: heir(members, reader.now)?.club ?? null,
    };
  },
});
