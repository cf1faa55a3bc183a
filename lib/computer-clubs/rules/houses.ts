/** The alliances that a world founds for itself. Their mottoes are in Catalan, like the names of its clubs. */
export const HOUSES = {
  rival: { name: "Els Llops de Fenrir", tag: "LLOP", description: "Ja ens veurem a la final." },
  open: { name: "La Penya del Vermut", tag: "PDV", description: "Sempre hi ha una cadira per a un més." },
  careful: { name: "Germandat del Fang", tag: "FANG", description: "A poc a poc i bona lletra." },
  proud: { name: "Cercle de Tribuna", tag: "CDT", description: "Senyors al camp, senyors a la llotja." },
} as const;

export type House = keyof typeof HOUSES;
export const HOUSE_NAMES = Object.keys(HOUSES) as House[];
