import { followScene } from "./board";
import { booksCommands } from "./books/commands";
import { contractStar } from "./books/contracts";
import { booksOverview } from "./books/overview";
import { holdLineupToCallUp, keepCalledPlayer } from "./call-up";
import { announceCallUp } from "./commands/announce-call-up";
import { continueCareer } from "./commands/continue";
import { kickOff } from "./commands/kick-off";
import { playWeek } from "./commands/play-week";
import { closeMatchday } from "./matchday";
import { history } from "./queries/history";
import { league } from "./queries/league";
import { next } from "./queries/next";
import { sceneCommands } from "./scenes/commands";
import { currentScene } from "./scenes/current";
import { beginCareer } from "./seasons";

export { leagueEnded } from "./prizes";

export const careerCommands = [
  announceCallUp,
  kickOff,
  continueCareer,
  playWeek,
  ...booksCommands,
  ...sceneCommands,
] as const;
export const careerQueries = [next, league, history, booksOverview, currentScene] as const;
export const careerHandlers = [
  beginCareer,
  holdLineupToCallUp,
  keepCalledPlayer,
  closeMatchday,
  followScene,
  contractStar,
] as const;
