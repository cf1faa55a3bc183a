import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { requireClub } from "@/app/_server/session";
import { RoomPage } from "../room-page";

export const generateMetadata = titled("alliance.applications.title");

export default async function ApplicationsPage(): Promise<ReactNode> {
  await requireClub("/alliance/applications");
  return <RoomPage room="applications" />;
}
