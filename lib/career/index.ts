import { followScene } from "./board";
import { handleFee } from "./books/commands/handle-fee";
import { setPayer } from "./books/commands/set-payer";
import { setStaff } from "./books/commands/set-staff";
import { contractStar } from "./books/contracts";
import { booksOverview } from "./books/queries/overview";
import { holdLineupToCallUp, keepCalledPlayer } from "./call-up";
import { announceCallUp } from "./commands/announce-call-up";
import { continueCareer } from "./commands/continue";
import { kickOff } from "./commands/kick-off";
import { playWeek } from "./commands/play-week";
import { closeMatchday } from "./matchday";
import { history } from "./queries/history";
import { league } from "./queries/league";
import { next } from "./queries/next";
import { chooseInScene } from "./scenes/commands/choose";
import { skipScenes } from "./scenes/commands/skip";
import { currentScene } from "./scenes/queries/current";
import { beginCareer } from "./seasons";

export { leagueEnded } from "./prizes";
export { beginCareer, openCareer } from "./seasons";

export const careerCommands = [
  announceCallUp,
  kickOff,
  continueCareer,
  playWeek,
  setStaff,
  setPayer,
  handleFee,
  chooseInScene,
  skipScenes,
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
