import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { titled, type SearchProps } from "@/app/_server/page-props";
import { Prefetch } from "@/app/_server/prefetch";
import { requireClub } from "@/app/_server/session";
import { Send } from "@/components/marches/send";

export const generateMetadata = titled("march.send.title");

export default async function SendPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const { to, from, mission: asked } = await searchParams;
  const mission = asked === "reinforce" ? "reinforce" : "attack";
  await requireClub(`/world/send?${new URLSearchParams({ to: String(to ?? ""), mission })}`);
  if (typeof to !== "string" || to === "") redirect("/world");
  const first = { toSiteId: to, fromSiteId: from?.toString(), mission } as const;
  return (
    <Prefetch queries={[["march.route", first], "club.mine"]}>
      <Send key={`${to}/${mission}`} first={first} />
    </Prefetch>
  );
}
