import { seededRandom } from "@/lib/platform/rules/random";

const FIRST_NAMES = ["Quim", "Montse", "Cisco", "Roser", "Tomeu", "Pilar", "Hamid", "Neus", "Paco", "Assumpta"];
const SURNAMES = ["Bosch", "Carreras", "Molina", "Pujades", "Soler", "Benali", "Tarrés", "Ortega", "Vilaseca", "Roig"];

const NAMES = FIRST_NAMES.flatMap((first) => SURNAMES.map((surname) => `${first} ${surname}`));

/** No two of a world's first hundred computer clubs have coaches of one name. */
export function managerName(worldSeed: string, clubNumber: number): string {
  return seededRandom(worldSeed, "computer coaches").shuffle(NAMES)[clubNumber % NAMES.length] ?? "";
}

export const SATELLITE_NAMES = ["Can Roca", "La Bòbila", "El Pla", "Les Eres", "La Riera", "El Molí", "Cal Ferrer"];
