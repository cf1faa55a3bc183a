import { answerOffer, noticeOffer } from "./answers";
import { spreadTheWord, visit } from "./handshakes";
import { buy, stalls } from "./standing";
import { handBackTakings, handBackUnsold } from "./wholesale";

export const stallCommands = [buy, visit] as const;
export const stallQueries = [stalls] as const;
export const stallJobs = [answerOffer] as const;
export const stallHandlers = [noticeOffer, handBackTakings, handBackUnsold, spreadTheWord] as const;
