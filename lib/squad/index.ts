import { registerPlayer } from "./commands/register-player";
import { releasePlayer } from "./commands/release-player";
import { renamePlayer } from "./commands/rename-player";
import { saveTactics } from "./commands/save-tactics";
import { signFirstSquad } from "./players";
import { players } from "./queries/players";
import { tactics } from "./queries/tactics";

export { grantExperience, grantMatchExperience, loadExperience, raiseTier } from "./experience";
export { playerRegistering } from "./commands/register-player";
export { playerLeaving, playersLeft } from "./commands/release-player";
export { namePlayer } from "./commands/rename-player";
export { changeSquad, loadSquad, loadSquadState, storeSquadState } from "./players";
export { recordPerformances } from "./records";
export { lineupChosen, loadLineup, upholdObjection } from "./tactics";

export const squadCommands = [renamePlayer, registerPlayer, releasePlayer, saveTactics] as const;
export const squadQueries = [players, tactics] as const;
export const squadHandlers = [signFirstSquad] as const;
