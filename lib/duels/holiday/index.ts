import { callOffHoliday, declareHoliday, returnFromHoliday } from "./commands";
import { beginHoliday, endHoliday } from "./jobs";
import { myHoliday } from "./query";

export { holidayBegan } from "./jobs";
export { requireNoHolidayAt } from "./lookup";

export const holidayCommands = [declareHoliday, callOffHoliday, returnFromHoliday] as const;
export const holidayQueries = [myHoliday] as const;
export const holidayJobs = [beginHoliday, endHoliday] as const;
