import type { Random } from "@/lib/platform/rules/random";
import { randomKit, type Kit } from "./kit";
import { MANAGER_FACE } from "./limits";

// Invented villages, put together the way real Catalan ones are.
const TOWN_STARTS = ["Vila", "Mont", "Torre", "Castell", "Puig", "Vall", "Font", "Riu", "Coll", "Pla", "Roca", "Camp"];
const TOWN_ENDS = ["brisa", "fonoll", "garriga", "ginesta", "llebre", "merla", "boira", "cigala", "figa", "menta"];
const TOWN_TAILS = ["", "", "", " de Dalt", " de Baix", " de Mar", " del Pla"];
const CLUB_FORMS = ["UE", "CF", "CE", "FC", "Atlètic", "Unió", "Joventut", "Penya"];

export interface ClubIdentity {
  readonly clubName: string;
  readonly town: string;
  readonly managerFace: number;
  readonly kit: Kit;
}

export function suggestIdentity(random: Random): ClubIdentity {
  const town = random.pick(TOWN_STARTS) + random.pick(TOWN_ENDS) + random.pick(TOWN_TAILS);
  return {
    clubName: `${random.pick(CLUB_FORMS)} ${town}`,
    town,
    managerFace: random.int(MANAGER_FACE.min, MANAGER_FACE.max),
    kit: randomKit(random),
  };
}
