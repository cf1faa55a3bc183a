import { redirect } from "next/navigation";
import { currentCaller } from "./_server/session";

export default async function Home(): Promise<never> {
  const { accountId, clubId } = await currentCaller();
  if (!accountId) redirect("/welcome");
  redirect(clubId ? "/ground" : "/found");
}
