import { holidayBegan } from "@/lib/duels";
import { defineHandler } from "@/lib/platform";
import { bringHome } from "../marches/upheavals";

export const homeForTheHoliday = defineHandler(holidayBegan, (context, { clubId }) => bringHome(context, clubId));
