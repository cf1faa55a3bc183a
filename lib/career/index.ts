import { holdLineupToCallUp } from "./call-up";
import { announceCallUp } from "./commands/announce-call-up";
import { continueCareer } from "./commands/continue";
import { kickOff } from "./commands/kick-off";
import { closeMatchday } from "./matchday";
import { league } from "./queries/league";
import { next } from "./queries/next";
import { beginCareer } from "./seasons";

export const careerCommands = [announceCallUp, kickOff, continueCareer] as const;
export const careerQueries = [next, league] as const;
export const careerHandlers = [beginCareer, holdLineupToCallUp, closeMatchday] as const;
