import { takeCensus } from "./census";
import { announce } from "./commands/announce";
import { appoint } from "./commands/appoint";
import { resetLink } from "./commands/reset-link";
import { retryJob } from "./commands/retry-job";
import { takeDown } from "./commands/take-down";
import { announcements } from "./queries/announcements";
import { economy } from "./queries/economy";
import { pulse } from "./queries/pulse";
import { staff } from "./queries/staff";
import { worldLife } from "./queries/world-life";

export { sumUpFlows } from "./flows";
export { takePulse } from "./pulse";

export const operatorCommands = [appoint, resetLink, announce, takeDown, retryJob] as const;
export const operatorQueries = [pulse, economy, staff, announcements, worldLife] as const;
export const operatorHandlers = [takeCensus] as const;
