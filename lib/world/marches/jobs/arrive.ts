import { z } from "zod";
import { recordBenefit } from "@/lib/fair-play";
import { notify } from "@/lib/inbox";
import { defineJob, emit, type Context } from "@/lib/platform";
import type { GameError } from "@/lib/platform/errors";
import { findSite, type Site } from "../../map/sites";
import { headcount } from "../../rules/supporters/troops";
import { refreshSupporters } from "../../supporters/refresh";
import { holdAwayDay, type Visitor } from "../away-day";
import { marchArrived } from "../events";
import { homeward, saveAndExpect } from "../homecoming";
import { findMarch, loadMarches, subjectsOf, type March } from "../march";
import { placeParams, supportersPage } from "../notices";
import { judgeAll } from "../objection";
import { station } from "../station";
import { turnBack, type TurnReason } from "../turn-back";

const REASON_OF: Partial<Record<GameError["code"], TurnReason>> = {
  "truce.mates": "peace",
  "truce.ally": "peace",
  "truce.pact": "peace",
  "truce.truce": "peace",
  "truce.holiday": "holiday",
  "truce.ownHoliday": "holiday",
  "march.noGuests": "noGuests",
};

/** Lets in those of a crowd who may come, each with its bonus, and turns back the rest. */
async function admit(context: Context, crowd: readonly March[], site: Site | null): Promise<Visitor[]> {
  const mission = crowd[0]?.mission === "attack" ? "attack" : "reinforce";
  const verdictOn =
    site &&
    (await judgeAll(
      context,
      { to: site, mission },
      crowd.map(({ clubId }) => clubId),
    ));
  function answer(march: March): Visitor | TurnReason {
    if (!verdictOn) return "gone";
    if (site.kind === "satellite" && site.clubId !== march.targetClubId) return "changedHands";
    const { refusal, bonus } = verdictOn({ ...march, from: march.home });
    return refusal ? (REASON_OF[refusal.code] ?? "barred") : { ...march, bonus };
  }
  const visitors: Visitor[] = [];
  for (const march of crowd) {
    const given = answer(march);
    if (typeof given === "string") await turnBack(context, march, given);
    else visitors.push(given);
  }
  return visitors;
}

async function reinforce(context: Context, march: March, site: Site): Promise<void> {
  await station(context, march.id, site.id);
  if (site.clubId === null || site.clubId === march.clubId) return;
  const [amount, from] = [headcount(march.troops), await findSite(context.db, march.clubId)];
  await recordBenefit(context, { fromClubId: march.clubId, toClubId: site.clubId, kind: "reinforcement", amount });
  const params = { ...placeParams(march), club: from?.name ?? "", count: amount };
  await notify(context, [site.clubId], { kind: "guestsArrived", params, href: supportersPage(site) });
}

/** Those of the job's marches that are arriving. Nobody, if a later job names more of the same crowd. */
async function crowdOf({ db }: Context, marchIds: readonly string[]): Promise<March[]> {
  const [onlyId] = marchIds;
  const named =
    marchIds.length === 1 && onlyId
      ? [await findMarch(db, onlyId)]
      : await loadMarches(db, { id: { in: [...marchIds] } });
  const first = named.find((march) => march?.leg === "out");
  if (!first) return [];
  const { partyId, siteId, arrivesAt, mission } = first;
  if (partyId === null || mission !== "attack") return [first];
  const crowd = await loadMarches(db, { partyId, siteId, arrivesAt, mission, leg: "out" });
  return crowd.every(({ id }) => marchIds.includes(id)) ? crowd : [];
}

export const arrive = defineJob({
  name: "march.arrive",
  clock: "world",
  payload: z.object({ marchIds: z.array(z.string()), placeIds: z.array(z.string()) }),
  subjects: ({ placeIds }) => subjectsOf(placeIds),
  async run(context, { marchIds }) {
    const crowd = await crowdOf(context, marchIds);
    const [first] = crowd;
    if (!first) return;
    if (first.mission === "found" || first.mission === "haul") {
      const march = homeward(first, context.worldNow);
      await saveAndExpect(context, [march]);
      refreshSupporters(context, [march.clubId]);
      return emit(context, marchArrived, { march });
    }
    const site = first.siteId === null ? null : await findSite(context.db, first.siteId);
    const visitors = await admit(context, crowd, site);
    if (!site || visitors.length === 0) return;
    await (first.mission === "attack" ? holdAwayDay(context, site, visitors) : reinforce(context, first, site));
  },
});
