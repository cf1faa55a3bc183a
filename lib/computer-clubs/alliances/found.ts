import { populationsOf } from "@/lib/ground";
import { nameKey, transact, type Context, type Db, type Runtime } from "@/lib/platform";
import { agentFor, type Agent } from "../agent";
import { CLUBS_FOR_HOUSES, HOUSE_SHARE, MOST_COMPUTER_MEMBERS } from "../rules/balance";
import { HOUSE_NAMES, HOUSES, type House } from "../rules/houses";

/** The computer clubs in no alliance, largest first. */
export async function freeClubs(db: Db): Promise<{ id: string; population: number }[]> {
  const where = { accountId: null, membership: null };
  const ids = (await db.club.findMany({ where, select: { id: true }, orderBy: { id: "asc" } })).map(({ id }) => id);
  const populations = await populationsOf(db, ids);
  return ids.map((id) => ({ id, population: populations.get(id) ?? 0 })).sort((a, b) => b.population - a.population);
}

export async function enlist(jarl: Agent, allianceId: string, clubId: string, role: "thane" | "karl"): Promise<void> {
  if (!(await jarl.try("alliance.invite", { clubId, role }))) return;
  await agentFor(jarl.context, clubId).try("alliance.acceptInvitation", { allianceId });
}

/** People may have taken the name or the tag first, in an older world. */
async function freeTitle(db: Db, house: House): Promise<{ name: string; tag: string }> {
  for (let number = 1; ; number++) {
    const { name, tag } = HOUSES[house];
    const title = number === 1 ? { name, tag } : { name: `${name} ${number}`, tag: `${tag.slice(0, 2)}${number}` };
    const taken = { OR: [{ nameKey: nameKey(title.name) }, { tagKey: nameKey(title.tag) }] };
    if (!(await db.alliance.count({ where: taken }))) return title;
  }
}

/** Where among the free clubs, from the largest at 0, each one's members are found. The rival starts in the pack. */
const STANDING: Record<House, number> = { rival: 0.35, open: 0.45, careful: 0.2, proud: 0 };

async function foundHouse(context: Context, house: House, size: number): Promise<void> {
  const { db } = context;
  const free = await freeClubs(db);
  const [first, ...others] = free.slice(Math.floor(free.length * STANDING[house])).slice(0, size);
  if (!first) return;
  const jarl = agentFor(context, first.id);
  const founded = await jarl.try("alliance.found", { ...HOUSES[house], ...(await freeTitle(db, house)) });
  if (!founded) return;
  await db.computerAlliance.createMany({ data: { house, allianceId: founded.id } });
  for (const [place, { id }] of others.entries()) await enlist(jarl, founded.id, id, place === 0 ? "thane" : "karl");
}

/** Founds whichever of the world's own alliances it lacks. */
export function foundHouses(runtime: Runtime): Promise<void> {
  return transact(runtime, ["world:computers"], async (context) => {
    const clubs = await context.db.club.count({ where: { accountId: null } });
    if (clubs < CLUBS_FOR_HOUSES) return;
    const founded = (await context.db.computerAlliance.findMany()).map(({ house }) => house);
    for (const house of HOUSE_NAMES.filter((name) => !founded.includes(name))) {
      await foundHouse(context, house, Math.min(MOST_COMPUTER_MEMBERS, Math.round(clubs * HOUSE_SHARE)));
    }
  });
}
