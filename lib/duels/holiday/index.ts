import { callOffHoliday } from "./commands/call-off";
import { declareHoliday } from "./commands/declare";
import { returnFromHoliday } from "./commands/return";
import { beginHoliday } from "./jobs/begin";
import { endHoliday } from "./jobs/end";
import { myHoliday } from "./queries/mine";

export const holidayCommands = [declareHoliday, callOffHoliday, returnFromHoliday] as const;
export const holidayQueries = [myHoliday] as const;
export const holidayJobs = [beginHoliday, endHoliday] as const;
