import { cancelOrder } from "../supporters/commands/cancel-order";
import { recruit } from "../supporters/commands/recruit";
import { sendGuestsHome } from "../supporters/commands/send-home";
import { setOrders } from "../supporters/commands/set-orders";
import { enrol } from "../supporters/fanzone";
import { mealtime, reviewHunger } from "../supporters/hunger";
import { countMouths } from "../supporters/upkeep";
import { recall } from "./commands/recall";
import { send } from "./commands/send";
import { seeOff } from "./guests";
import { comeHome } from "./homecoming";
import { arrive } from "./jobs/arrive";
import { leaveAfterMatch } from "./spoils";
import { turnRound } from "./turn-back";
import { upheavalHandlers } from "./upheavals";

export const marchCommands = [recruit, cancelOrder, setOrders, sendGuestsHome, send, recall] as const;
export const marchJobs = [enrol, countMouths, mealtime, arrive, comeHome, turnRound, seeOff] as const;
export const marchHandlers = [reviewHunger, leaveAfterMatch, ...upheavalHandlers] as const;
