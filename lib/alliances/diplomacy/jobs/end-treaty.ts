import { emit } from "@/lib/platform";
import { treatyEnded } from "../../events";
import { stanceAt } from "../../rules/diplomacy";
import { announce } from "../talks";
import { jobOnTie } from "./on-tie";

/** The treaty ends by its own date. This only says so, unless it was renewed or a war begins in the same instant. */
export const endTreaty = jobOnTie("alliance.endTreaty", async (context, talks, { kind, endsAt }) => {
  if (endsAt !== context.worldNow) return;
  await emit(context, treatyEnded, { allianceIds: [talks.us.id, talks.them.id] });
  if (stanceAt(talks.ties, endsAt) !== "neutral") return;
  await announce(context, talks, { what: "treatyEnded", params: { kind } });
});
