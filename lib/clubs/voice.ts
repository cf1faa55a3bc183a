import { defineEvent, emit, type Context } from "@/lib/platform";

/** A club is about to write something that others will read. A handler refuses it by throwing. */
export const clubWriting = defineEvent<{ clubId: string }>("club.writing");

/** Refuses a muted club's text, with the reason and the end. A note left empty says nothing, and passes. */
export async function requireVoice(context: Context, clubId: string, text: string): Promise<void> {
  if (text !== "") await emit(context, clubWriting, { clubId });
}
