import { EVERYONE, refresh, type Context, type Subject } from "@/lib/platform";

export const ANNOUNCEMENTS: Subject = "world:announcements";

export function refreshAnnouncements(context: Context): void {
  context.tell([EVERYONE], refresh, { queries: ["announcement"] });
}
