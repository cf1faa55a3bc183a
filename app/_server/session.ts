import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import type { Caller } from "@/lib/platform";
import { runtime } from "./runtime";

export const currentCaller = cache(async (): Promise<Caller> => {
  const requestHeaders = await headers();
  return runtime().game.identify(runtime(), requestHeaders);
});

function withReturn(page: string, returnTo: string | undefined): string {
  return returnTo ? `${page}?next=${encodeURIComponent(returnTo)}` : page;
}

/** Sends a visitor to sign in, and from there to `returnTo`. */
export async function requireAccount(returnTo?: string): Promise<Caller & { accountId: string }> {
  const { accountId, ...caller } = await currentCaller();
  if (caller.lock) redirect("/standing");
  if (!accountId) redirect(withReturn("/sign-in", returnTo));
  return { ...caller, accountId };
}

/** Every page of the game starts with this, naming its own address. */
export async function requireClub(returnTo?: string): Promise<{ accountId: string; clubId: string }> {
  const { accountId, clubId } = await requireAccount(returnTo);
  if (!clubId) redirect(withReturn("/found", returnTo));
  return { accountId, clubId };
}

/** For the pages that stay open to someone suspended or banned. */
export async function requireSession(returnTo: string): Promise<Caller> {
  const caller = await currentCaller();
  if (!caller.accountId && !caller.lock) redirect(withReturn("/sign-in", returnTo));
  return caller;
}
