import type { ClubBadge } from "@/lib/clubs";
import { defineNews } from "@/lib/platform";

export interface ChatMessage {
  readonly id: number;
  readonly allianceId: string;
  readonly club: ClubBadge;
  readonly text: string;
  readonly at: number;
}

export const messageSaid = defineNews("alliance.message").carrying<ChatMessage>();
