import { redirect } from "next/navigation";
import { currentCaller } from "./_server/session";

export default async function Home(): Promise<never> {
  const { accountId, clubId, lock } = await currentCaller();
  if (lock) redirect("/standing");
  if (!accountId) redirect("/welcome");
  redirect(clubId ? "/ground" : "/found");
}
