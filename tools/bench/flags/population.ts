import { seededRandom } from "@/lib/platform/rules/random";
import { CHEATS } from "./cheats";
import { HONEST } from "./honest";
import { Town, type Resident } from "./town";

/** About `size` labelled accounts with 30 days of visits and benefits. Groups are whole, so there may be a few more. */
export function populate(size: number, seed: string): Resident[] {
  const town = new Town(seededRandom("flags", seed), size);
  const { residents, random } = town;
  for (const [share, addGroup] of Object.values({ ...HONEST, ...CHEATS })) {
    const wanted = residents.length + share * size;
    while (residents.length < wanted) addGroup(town);
  }
  // Anyone may strike a bad bargain with a stranger, be snatched from or be caught undefended.
  for (const resident of residents) {
    while (random.chance(0.5)) {
      town.dealOnAVisit(resident, random.pick(residents), random.pick(["trade", "snatch", "raid"]));
    }
  }
  for (const { visits } of residents) visits.sort((one, other) => one.start - other.start);
  return residents;
}
