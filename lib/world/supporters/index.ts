import { cancelOrder } from "./commands/cancel-order";
import { recruit } from "./commands/recruit";
import { sendGuestsHome } from "./commands/send-home";
import { setOrders } from "./commands/set-orders";
import { enrol } from "./fanzone";
import { mealtime, reviewHunger } from "./hunger";
import { mySupporters } from "./queries/mine";
import { countMouths } from "./upkeep";

export const supporterCommands = [recruit, cancelOrder, setOrders, sendGuestsHome] as const;
export const supporterQueries = [mySupporters] as const;
export const supporterJobs = [enrol, countMouths, mealtime] as const;
export const supporterHandlers = [reviewHunger] as const;
