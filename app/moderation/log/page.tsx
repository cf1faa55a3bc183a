import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { DeskHeader } from "@/components/moderation/desk-header";
import { Log } from "@/components/moderation/log";
import { DeskPage } from "../desk-page";

export const generateMetadata = titled("moderation.log.title");

export default function LogPage(): ReactNode {
  return (
    <DeskPage path="/moderation/log" queries={["moderation.log"]}>
      <DeskHeader />
      <Log />
    </DeskPage>
  );
}
