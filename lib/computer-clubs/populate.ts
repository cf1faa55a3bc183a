import { clubIdFor, clubSubject, establishClub, freeIdentity } from "@/lib/clubs";
import { transact, type Runtime } from "@/lib/platform";
import { foundHouses } from "./alliances/found";
import { managerName } from "./rules/names";
import { startTurns } from "./turn/turn";

/** Founds computer clubs until the world has as many as `COMPUTER_CLUBS` asks for. None is ever removed. */
export async function populateWorld(runtime: Runtime): Promise<void> {
  const existing = await runtime.db.club.count({ where: { accountId: null } });
  for (let number = existing; number < runtime.config.computerClubs; number++) {
    const id = clubIdFor(`${runtime.seed}/computer/${number}`);
    await transact(runtime, [clubSubject(id)], async (context) => {
      // Another process of the same world may be starting too.
      if (await context.db.club.count({ where: { id } })) return;
      const identity = await freeIdentity(context, id);
      await establishClub(context, {
        ...identity,
        id,
        accountId: null,
        managerName: managerName(runtime.seed, number),
      });
    });
  }
}

/** Founds their alliances and sets their turns going. It comes last at a start, when every club has all that it needs. */
export async function wakeComputerClubs(runtime: Runtime): Promise<void> {
  await foundHouses(runtime);
  await startTurns(runtime);
}
