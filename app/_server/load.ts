import { notFound } from "next/navigation";
import type { QueryInput, QueryName, View } from "@/lib/game/types";
import { ask } from "@/lib/platform/command/ask";
import { named } from "@/lib/platform/command/lookup";
import { isGameError } from "@/lib/platform/errors";
import { runtime } from "./runtime";
import { currentCaller } from "./session";

/** A view for the person asking for this page. What they can't see, or doesn't exist, is the not-found page. */
export async function load<Name extends QueryName>(name: Name, input?: QueryInput<Name>): Promise<View<Name>> {
  const caller = await currentCaller();
  try {
    return (await ask(runtime(), named(runtime().game.queries, name), caller, input ?? {})) as View<Name>;
  } catch (error) {
    if (isGameError(error) && [400, 403, 404].includes(error.status)) notFound();
    throw error;
  }
}
