import type { Kit } from "@/lib/clubs/rules/kit";

/** The clubs that pose for the welcome page. */
export const POSING_CLUBS = [
  { name: "UE Els Pins", kit: { pattern: "stripes", primary: "red", secondary: "white", shorts: "navy" } },
  { name: "CF La Bòbila", kit: { pattern: "hoops", primary: "green", secondary: "white", shorts: "white" } },
  { name: "Atlètic Riera Seca", kit: { pattern: "sash", primary: "yellow", secondary: "navy", shorts: "navy" } },
] as const satisfies readonly { name: string; kit: Kit }[];

export const POSING_PLAYERS = [
  { role: "keeper", name: "Quim Rovira", stars: 2 },
  { role: "defender", name: "Manolo Ruiz", stars: 2.5 },
  { role: "midfielder", name: "Youssef Amrani", stars: 4 },
  { role: "striker", name: "Pol Ferrer", stars: 1.5 },
] as const;
