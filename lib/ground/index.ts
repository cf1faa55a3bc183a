import { startProducing, stopProducing } from "./ban";
import { build } from "./commands/build";
import { cancelWork } from "./commands/cancel-work";
import { checkIn } from "./commands/check-in";
import { collect } from "./commands/collect";
import { move } from "./commands/move";
import { openChance } from "./commands/open-chance";
import { paintTiles } from "./commands/paint";
import { startActivity } from "./commands/start-activity";
import { takeChance } from "./commands/take-chance";
import { upgrade } from "./commands/upgrade";
import { layOutGround } from "./found";
import { finishActivity } from "./jobs/finish-activity";
import { finishWork } from "./jobs/finish-work";
import { reviewLarder } from "./larder";
import { followHome } from "./modifiers";
import { directory } from "./queries/directory";
import { exportClub } from "./queries/export";
import { footballers } from "./queries/footballers";
import { ledger } from "./queries/ledger";
import { mine } from "./queries/mine";
import { stock } from "./queries/stock";
import { visit } from "./queries/visit";

export { careerEffects, rewardMatch, rewardSeason } from "./career";
export { groundInput } from "./inputs";
export { pocketsOf, type Pocket } from "./pockets";
export { computerGrounds, groundsOf } from "./public-ground";
export { populationsOf } from "./population";
export { groundNow, groundsNow, settle, stocksNow, type Ground } from "./ground";
export { larderChanged } from "./larder";
export { noteRaid, setAttackUntil, setBonuses, setFrozen, setRights, setUpkeep } from "./modifiers";
export { handOver, layOutSatellite } from "./satellite";
export { deposit, spend } from "./spend";
export { groundSubject, refreshGround, storeOf, tillOf } from "./store";
export { escrowOf, loadWarehouse } from "./warehouse";

export const groundCommands = [
  build,
  upgrade,
  cancelWork,
  move,
  paintTiles,
  collect,
  startActivity,
  openChance,
  takeChance,
  checkIn,
] as const;
export const groundQueries = [stock, ledger, mine, footballers, visit, directory, exportClub] as const;
export const groundJobs = [finishWork, finishActivity, reviewLarder, followHome] as const;
export const groundHandlers = [layOutGround, stopProducing, startProducing] as const;
