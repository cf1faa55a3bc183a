import { createHash } from "node:crypto";
import { z } from "zod";
import { REPORT_RATE, REPORT_REASONS } from "@/lib/fair-play/rules/reports";
import { anyClub, defineCommand, idInput, keepPace, missing, nothing, refuse, type Db } from "@/lib/platform";
import { isStockSurname } from "@/lib/squad/rules/names";
import { loadPeople } from "../cases/people";
import { addReport } from "../cases/reports";
import type { Evidence } from "../rules/evidence";

type Reported = Pick<Evidence, "people" | "texts" | "allianceId" | "satelliteId">;

async function clubNames(db: Db, id: string): Promise<Reported> {
  const people = await loadPeople(db, { club: { id } });
  const [owner] = people;
  if (!owner?.club) throw missing("moderation.nobodyToReport");
  const { managerName, town } = owner.club;
  return {
    people,
    texts: [
      { field: "clubName", text: owner.name },
      { field: "managerName", text: managerName },
      { field: "town", text: town },
    ],
  };
}

/** A surname is the only part of a footballer's name that other clubs see. */
async function playerNames(db: Db, clubId: string): Promise<Reported> {
  const { people } = await clubNames(db, clubId);
  const players = await db.player.findMany({
    where: { clubId },
    select: { id: true, lastName: true },
    orderBy: { id: "asc" },
  });
  const edited = players.filter(({ lastName }) => !isStockSurname(lastName));
  if (edited.length === 0) throw refuse("moderation.noEditedNames");
  return { people, texts: edited.map(({ id, lastName }) => ({ field: "playerName", text: lastName, playerId: id })) };
}

async function satelliteName(db: Db, satelliteId: string): Promise<Reported> {
  const site = await db.site.findFirst({ where: { id: satelliteId, kind: "satellite" } });
  const people = await loadPeople(db, { club: { grounds: { some: { id: satelliteId } } } });
  if (!site?.name || people.length === 0) throw missing("moderation.nobodyToReport");
  return { satelliteId, people, texts: [{ field: "satelliteName", text: site.name }] };
}

/** The Jarl answers for them. */
async function allianceTexts(db: Db, allianceId: string, isDescription: boolean): Promise<Reported> {
  const alliance = await db.alliance.findUnique({ where: { id: allianceId } });
  if (!alliance) throw missing("alliance.unknown");
  if (isDescription && alliance.description === "") throw refuse("moderation.noDescription");
  return {
    allianceId,
    people: await loadPeople(db, { club: { membership: { allianceId, role: "jarl" } } }),
    texts: isDescription
      ? [{ field: "description", text: alliance.description }]
      : [
          { field: "allianceName", text: alliance.name },
          { field: "tag", text: alliance.tag },
        ],
  };
}

const LOADERS = {
  club: clubNames,
  players: playerNames,
  satellite: satelliteName,
  allianceName: (db: Db, id: string) => allianceTexts(db, id, false),
  description: (db: Db, id: string) => allianceTexts(db, id, true),
};

export const report = defineCommand({
  name: "moderation.report",
  summary:
    "Reports a club's names or its players', a satellite's name, or an alliance's name or description. `id` is whose they are",
  access: anyClub,
  input: z.object({
    about: z.enum(["club", "players", "satellite", "allianceName", "description"]),
    id: idInput,
    reason: z.enum(REPORT_REASONS),
  }),
  output: nothing,
  subjects: ({ clubId }) => [`reports:${clubId}`],
  async run(context, { clubId: reporterId }, { about, id, reason }) {
    const { db, now } = context;
    const evidence = await LOADERS[about](db, id);
    if (evidence.people.some(({ club }) => club?.id === reporterId)) throw refuse("moderation.ownName");
    const filed = await db.caseReport.findFirst({
      where: { reporterId },
      orderBy: { at: "desc" },
      skip: REPORT_RATE.max - 1,
    });
    keepPace(REPORT_RATE, filed?.at, now, "talk.tooManyReports");
    const key = `${about} ${id} ${createHash("sha256").update(JSON.stringify(evidence.texts)).digest("hex")}`;
    await addReport(context, {
      kind: about === "description" ? "description" : "name",
      key,
      evidence,
      reporterId,
      reason,
      at: new Date(now),
    });
    return {};
  },
});
