import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { DeskHeader } from "@/components/moderation/desk-header";
import { Queue } from "@/components/moderation/queue";
import { DeskPage } from "./desk-page";

export const generateMetadata = titled("moderation.desk.title");

export default function QueuePage(): ReactNode {
  return (
    <DeskPage path="/moderation" queries={[["moderation.queue", { show: "open", skip: 0 }]]}>
      <DeskHeader />
      <Queue />
    </DeskPage>
  );
}
