import { buyPack } from "./commands/buy-pack";
import { fuseCards } from "./commands/fuse";
import { inviteFace } from "./commands/invite";
import { openPack, putAway } from "./commands/open-pack";
import { recycleCards } from "./commands/recycle";
import { handDownSpares } from "./leavers";
import { album } from "./queries/album";
import { packs } from "./queries/packs";
import { giveSeasonPacks, giveWelcomePack } from "./rewards";

export { forgetOpenedPacks, grantPacks } from "./packs";

export const cardCommands = [buyPack, openPack, putAway, fuseCards, recycleCards, inviteFace] as const;
export const cardQueries = [packs, album] as const;
export const cardHandlers = [giveWelcomePack, giveSeasonPacks, handDownSpares] as const;
