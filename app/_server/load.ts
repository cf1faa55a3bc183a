import { notFound } from "next/navigation";
import { cache } from "react";
import type { QueryInput, QueryName, View } from "@/lib/game/types";
import { ask } from "@/lib/platform/command/ask";
import { named } from "@/lib/platform/command/lookup";
import { isGameError } from "@/lib/platform/errors";
import { runtime } from "./runtime";
import { currentCaller } from "./session";

async function fetchView(name: QueryName, input: object): Promise<unknown> {
  const caller = await currentCaller();
  try {
    return await ask(runtime(), named(runtime().game.queries, name), caller, input);
  } catch (error) {
    if (isGameError(error) && [400, 403, 404].includes(error.status)) notFound();
    throw error;
  }
}

/** What this request has asked for already, since a page and its layouts often want the same view. */
const askedFor = cache(() => new Map<string, Promise<unknown>>());

/** A view for the person asking for this page. What they can't see, or doesn't exist, is the not-found page. */
export function load<Name extends QueryName>(name: Name, input?: QueryInput<Name>): Promise<View<Name>> {
  const key = name + JSON.stringify(input ?? {});
  const view = askedFor().get(key) ?? fetchView(name, input ?? {});
  askedFor().set(key, view);
  return view as Promise<View<Name>>;
}
