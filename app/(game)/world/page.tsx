import { redirect } from "next/navigation";
import type { SearchProps } from "@/app/_server/page-props";
import { addressOf, placeIn } from "@/components/rankings/address";

export default async function WorldPage({ searchParams }: SearchProps): Promise<never> {
  redirect(addressOf(placeIn(await searchParams)));
}
