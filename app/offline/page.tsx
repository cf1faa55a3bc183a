import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { OfflineGround } from "@/components/ground/offline-ground";

export const generateMetadata = titled("ground.offline.title");

/** The service worker keeps this page, so it must hold nothing about whoever asked for it. */
export default function OfflinePage(): ReactNode {
  return <OfflineGround />;
}
