import type { ReactNode } from "react";
import { useHasConnected } from "@/components/data/use-connection";
import { DuelAlerts } from "@/components/duels/alerts";
import { Fingerprint } from "@/components/fair-play/fingerprint";
import { AnnouncementBanner } from "@/components/operator/announcement-banner";
import { CircularBanner } from "@/components/talk/circular-banner";

/** What may break into any page. There is usually none of it, so it is first asked for when the socket connects. */
export function Bulletins(): ReactNode {
  if (!useHasConnected()) return null;
  return (
    <>
      <DuelAlerts />
      <AnnouncementBanner />
      <CircularBanner />
      <Fingerprint />
    </>
  );
}
