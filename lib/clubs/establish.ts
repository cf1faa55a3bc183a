import { createHash } from "node:crypto";
import { defineEvent, emit, nameKey, refuse, type Context, type Reader } from "@/lib/platform";
import { seededRandom } from "@/lib/platform/rules/random";
import { suggestIdentity, type ClubIdentity } from "./rules/suggest";

export const clubFounded = defineEvent<{ clubId: string; isComputer: boolean }>("club.founded");

interface NewClub extends ClubIdentity {
  readonly id: string;
  readonly accountId: string | null;
  readonly managerName: string;
}

/** Known before the club exists, so the founding tabs can show the crest that its id will draw. */
export function clubIdFor(founder: string): string {
  return createHash("sha256").update(`club/${founder}`).digest("hex").slice(0, 24);
}

export async function isClubNameTaken({ db }: Reader, name: string): Promise<boolean> {
  return (await db.club.count({ where: { nameKey: nameKey(name) } })) > 0;
}

const SUGGESTIONS_BEFORE_NUMBERING = 20;

/** A name that is free, with a town and a kit: the same each time for one club, until someone takes the name. */
export async function freeIdentity(reader: Reader, clubId: string): Promise<ClubIdentity> {
  const random = seededRandom(reader.runtime.seed, "identity", clubId);
  for (let tries = 1; ; tries++) {
    const identity = suggestIdentity(random);
    const clubName = tries > SUGGESTIONS_BEFORE_NUMBERING ? `${identity.clubName} ${tries}` : identity.clubName;
    if (!(await isClubNameTaken(reader, clubName))) return { ...identity, clubName };
  }
}

/** Brings a club into the world, a person's or the computer's. Later features equip it when they hear of it. */
export async function establishClub(context: Context, { clubName, kit, ...club }: NewClub): Promise<void> {
  if (await isClubNameTaken(context, clubName)) throw refuse("club.nameTaken", { field: "clubName", name: clubName });
  await context.db.club.createMany({
    data: {
      ...club,
      name: clubName,
      nameKey: nameKey(clubName),
      kitPattern: kit.pattern,
      kitPrimary: kit.primary,
      kitSecondary: kit.secondary,
      kitShorts: kit.shorts,
      foundedAt: new Date(context.now),
    },
  });
  await emit(context, clubFounded, { clubId: club.id, isComputer: club.accountId === null });
}
