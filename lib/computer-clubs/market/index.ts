import { answerOffer, noticeOffer } from "./answers";
import { buy } from "./commands/buy";
import { visit } from "./commands/visit";
import { spreadTheWord } from "./handshakes";
import { stalls } from "./queries/stalls";
import { handBackTakings, handBackUnsold } from "./wholesale";

export const stallCommands = [buy, visit] as const;
export const stallQueries = [stalls] as const;
export const stallJobs = [answerOffer] as const;
export const stallHandlers = [noticeOffer, handBackTakings, handBackUnsold, spreadTheWord] as const;
