import { CHAT_HISTORY } from "@/lib/alliances/rules/talk";

/** A message can come both in a fetch and down the socket, in either order. Each is kept once, oldest first. */
export function mergeMessages<Message extends { id: number }>(...lists: (readonly Message[])[]): Message[] {
  const byId = new Map(lists.flat().map((message) => [message.id, message]));
  return [...byId.values()].sort((one, other) => one.id - other.id).slice(-CHAT_HISTORY.messages);
}
