import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { TablePage } from "@/components/trading/table-page";

export const generateMetadata = titled("table.title");

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id: tableId } = await params;
  const { clubId } = await requireClub(`/trade/tables/${tableId}`);
  const { hasPlace } = await load("table.invitation", { tableId });
  const state = hasPlace ? ([["table.state", { tableId }]] as const) : [];
  return (
    <Prefetch queries={["table.mine", ["table.invitation", { tableId }], ...state]}>
      <TablePage key={tableId} tableId={tableId} clubId={clubId} />
    </Prefetch>
  );
}
