import type { Random } from "@/lib/platform/rules/random";

interface Origin {
  readonly share: number;
  readonly first: readonly string[];
  readonly last: readonly string[];
}

// prettier-ignore
const ORIGINS: readonly Origin[] = [
  { // Catalan
    share: 9,
    first: [
      "Jordi", "Marc", "Pol", "Arnau", "Oriol", "Roger", "Gerard", "Sergi", "Xavi", "Quim", "Pau", "Aleix", "Biel",
      "Ferran", "Guillem", "Martí", "Nil", "Roc", "Bernat", "Jaume", "Genís", "Lluc", "Eloi", "Ignasi", "Cesc",
      "Enric",
    ],
    last: [
      "Puig", "Vila", "Serra", "Soler", "Ferrer", "Roca", "Casals", "Font", "Rovira", "Bosch", "Pujol", "Sala",
      "Codina", "Camps", "Riera", "Mas", "Badia", "Comas", "Vives", "Prat", "Grau", "Bonet", "Oliva", "Sabaté",
      "Tarrés", "Fontanet", "Vendrell", "Espasa", "Molins", "Ribas", "Estruch", "Balcells", "Cardona", "Farré",
      "Gispert", "Planas",
    ],
  },
  { // Spanish
    share: 7,
    first: [
      "Javi", "Dani", "Rubén", "Álvaro", "Iván", "Manu", "Paco", "Adrián", "Carlos", "Raúl", "Víctor", "Nacho",
      "Óscar", "Jesús", "Borja", "Rafa", "Toni", "Edu", "Cristian", "Juanjo", "Samu", "Fran",
    ],
    last: [
      "García", "Moreno", "Romero", "Navarro", "Molina", "Ortega", "Delgado", "Castillo", "Lozano", "Cano", "Prieto",
      "Gallego", "Herrera", "Peña", "Cabrera", "Reyes", "Aguilar", "Carmona", "Montero", "Pardo", "Bravo", "Heredia",
      "Quintero", "Expósito", "Roldán", "Barroso", "Salas", "Cuenca",
    ],
  },
  { // Moroccan
    share: 2,
    first: [
      "Youssef", "Hamza", "Bilal", "Karim", "Anas", "Ilias", "Said", "Nabil",
    ],
    last: [
      "El Amrani", "Bouzid", "Haddou", "Benali", "Tahiri", "Chakir", "Mansouri", "Ouali",
    ],
  },
  { // West African
    share: 1,
    first: [
      "Moussa", "Mamadou", "Ibrahima", "Ousmane", "Modou", "Cheikh",
    ],
    last: [
      "Diallo", "Ndiaye", "Camara", "Touray", "Sow", "Baldé",
    ],
  },
  { // Latin American
    share: 2,
    first: [
      "Matías", "Wilson", "Facundo", "Brayan", "Edwin", "Lautaro", "Nelson", "Jhon",
    ],
    last: [
      "Quispe", "Benítez", "Zambrano", "Mamani", "Ferreyra", "Cedeño", "Ospina", "Acosta",
    ],
  },
  { // Romanian
    share: 1,
    first: [
      "Andrei", "Ionuț", "Mihai", "Florin", "Bogdan",
    ],
    last: [
      "Munteanu", "Stoica", "Rusu", "Dobre", "Lupu",
    ],
  },
];

/** Whether it is one of the game's own, and not a coach's invention. */
export const isStockSurname = (name: string): boolean => ORIGINS.some(({ last }) => last.includes(name));

/** What the dressing room calls him. Like a name, it is the same in every language. */
// prettier-ignore
const NICKNAMES = [
  "Tanque", "Flaco", "Pitu", "Rubio", "Mosquit", "Chato", "Nano", "Profe", "Trueno", "Canari", "Petit", "Búfalo",
  "Fideo", "Llamp", "Gato", "Sheriff", "Pulpo", "Bessó", "Turbo", "Calçot", "Mago", "Tete", "Xiulet", "Káiser",
  "Churro", "Pardal", "Motoret", "Lobo", "Cigró", "Bombilla", "Tro", "Galgo", "Fuet", "Duende", "Cargol", "Chispa",
  "Músic", "Tiburón", "Panxo", "Alioli", "Bufa", "Grillo", "Torró",
];

export interface Name {
  readonly firstName: string;
  readonly lastName: string;
  readonly nickname: string;
}

/** A name whose surname and nickname no teammate has, so that commentary is never ambiguous. */
export function inventName(random: Random, teammates: readonly Name[]): Name {
  const originsByShare = ORIGINS.flatMap((origin) => Array<Origin>(origin.share).fill(origin));
  for (;;) {
    const origin = random.pick(originsByShare);
    const [firstName, lastName, nickname] = [
      random.pick(origin.first),
      random.pick(origin.last),
      random.pick(NICKNAMES),
    ];
    const isTaken = teammates.some((other) => other.lastName === lastName || other.nickname === nickname);
    if (!isTaken) return { firstName, lastName, nickname };
  }
}

export function fullName(player: Pick<Name, "firstName" | "lastName">): string {
  return `${player.firstName} ${player.lastName}`;
}
