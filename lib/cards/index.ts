import { giveWelcomePack } from "./rewards";

export { grantPacks } from "./packs";

export const cardHandlers = [giveWelcomePack] as const;
