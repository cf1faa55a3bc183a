import { setFrozen } from "@/lib/ground";
import { refresh, type Context } from "@/lib/platform";

export function refreshHoliday(context: Context, clubId: string): void {
  context.tell([clubId], refresh, { queries: ["holiday", "truce"] });
}

export async function comeBack(context: Context, clubId: string): Promise<void> {
  await setFrozen(context, clubId, "holiday", false);
  refreshHoliday(context, clubId);
}
