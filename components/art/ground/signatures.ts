import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { BLUE, BRICK, GARNET, GOLD, GREEN, type Material, NAVY, ORANGE, PURPLE, RED, ROSE } from "./kit/materials";

interface Signature {
  readonly silhouette: string;
  /** Its third shade is the accent colour. */
  readonly accent: Material;
}

/** What tells each building from the others at any level. */
export const SIGNATURES: Readonly<Record<BuildingKind, Signature>> = {
  clubhouse: { silhouette: "A farmhouse gable under the club's flag", accent: GARNET },
  stadium: { silhouette: "A stepped stand between floodlights", accent: ["ink", "forest", "pine", "jade"] },
  shop: { silhouette: "A stepped front topped by a shirt", accent: BLUE },
  cafe: { silhouette: "Parasols and a steaming cup", accent: RED },
  gym: { silhouette: "A barrel vault with a dumbbell", accent: ORANGE },
  clinic: { silhouette: "White cubes with a cross", accent: GREEN },
  fanzone: { silhouette: "A peaked marquee", accent: PURPLE },
  allotment: { silhouette: "Low beds under sails", accent: ["pine", "grass", "lime", "cream"] },
  warehouse: { silhouette: "A sawtooth roof", accent: BRICK },
  ticketOffice: { silhouette: "Kiosks in pointed hats", accent: GOLD },
  sponsorBoards: { silhouette: "Hoardings on legs", accent: ROSE },
  technicalOffice: { silhouette: "A radio mast and a dish", accent: NAVY },
};
