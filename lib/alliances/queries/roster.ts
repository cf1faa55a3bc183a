import { defineQuery, nothing } from "@/lib/platform";
import { memberWhoMay } from "../access";
import { loadContenders } from "../contenders";
import { loadRoster } from "../roster";
import { absentFrom, heir } from "../rules/succession";

export const roster = defineQuery({
  name: "alliance.roster",
  summary: "The members with their latest visit and their population, and who would succeed the Jarl today",
  access: memberWhoMay("enterOffice"),
  input: nothing,
  async run(reader, { allianceId }) {
    const members = await loadContenders(reader, await loadRoster(reader.db, allianceId));
    return {
      members: members.map((member) => ({ ...member, absent: absentFrom(member) <= reader.now })),
      heir: heir(members, reader.now)?.club ?? null,
    };
  },
});
