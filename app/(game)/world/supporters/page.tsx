import type { ReactNode } from "react";
import { requireGround } from "@/app/_server/chosen-ground";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { Supporters } from "@/components/supporters/supporters";

export const generateMetadata = titled("supporters.title");

export default async function SupportersPage(props: SearchProps): Promise<ReactNode> {
  const { groundId } = await requireGround("/world/supporters", props);
  return (
    <Prefetch queries={[["supporters.mine", { groundId }], "club.mine"]}>
      <Supporters groundId={groundId} />
    </Prefetch>
  );
}
