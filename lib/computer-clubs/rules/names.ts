import type { Random } from "@/lib/platform/rules/random";

const FIRST_NAMES = ["Quim", "Montse", "Cisco", "Roser", "Tomeu", "Pilar", "Hamid", "Neus", "Paco", "Assumpta"];
const SURNAMES = ["Bosch", "Carreras", "Molina", "Pujades", "Soler", "Benali", "Tarrés", "Ortega", "Vilaseca", "Roig"];

export function managerName(random: Random): string {
  return `${random.pick(FIRST_NAMES)} ${random.pick(SURNAMES)}`;
}

export const SATELLITE_NAMES = ["Can Roca", "La Bòbila", "El Pla", "Les Eres", "La Riera", "El Molí", "Cal Ferrer"];
