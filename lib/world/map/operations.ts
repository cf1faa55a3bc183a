import { placeNewClub } from "./placing";

export const mapHandlers = [placeNewClub] as const;
