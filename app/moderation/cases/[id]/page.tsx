import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { CaseFile } from "@/components/moderation/case/case-file";
import { DeskPage } from "../../desk-page";

export const generateMetadata = titled("moderation.desk.title");

export default async function CasePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const caseId = Number(id);
  return (
    <DeskPage path={`/moderation/cases/${id}`} queries={[["moderation.case", { caseId }]]}>
      <CaseFile key={caseId} caseId={caseId} />
    </DeskPage>
  );
}
