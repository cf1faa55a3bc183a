import type { ClubBadge } from "@/lib/clubs";
import { defineNews } from "@/lib/platform";
import type { RealInstant } from "@/lib/platform/rules/time";
import { CHAT_HISTORY } from "../rules/talk";

export interface ChatMessage {
  readonly id: number;
  readonly allianceId: string;
  readonly club: ClubBadge;
  /** Empty when it is hidden. */
  readonly text: string;
  readonly at: number;
  /** An officer took it down for everyone, or the viewer reported it. */
  readonly hidden: "takenDown" | "reported" | null;
}

export const messageSaid = defineNews("alliance.message").carrying<ChatMessage>();

/** Clears the unread marks in all of a club's tabs. */
export const chatRead = defineNews("alliance.chatRead").carrying<{ messageId: number }>();

export const historyStart = (now: RealInstant): Date => new Date(now - CHAT_HISTORY.age);
