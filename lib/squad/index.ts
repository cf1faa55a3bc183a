import { renamePlayer } from "./commands/rename-player";
import { saveTactics } from "./commands/save-tactics";
import { players } from "./queries/players";
import { tactics } from "./queries/tactics";

export { grantExperience, loadExperience } from "./experience";
export { loadSquad, signFirstSquad } from "./players";
export { recordPerformances } from "./records";
export { lineupChosen, loadLineup, storeLineup, upholdObjection } from "./tactics";

export const squadCommands = [renamePlayer, saveTactics] as const;
export const squadQueries = [players, tactics] as const;
