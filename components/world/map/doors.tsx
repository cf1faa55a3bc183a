import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FriendlyButton } from "@/components/duels/friendly-button";
import { addressAt } from "@/components/ground/chosen-ground";
import { ChallengeButton } from "@/components/ladder/challenge-button";
import { conversationWith } from "@/components/mail/write-link";
import { AttackNotice } from "@/components/truce/attack-notice";
import type { Cell } from "@/lib/world/rules/map/cells";
import { landmarkAt } from "@/lib/world/rules/map/landmarks";
import { ArenaDoors } from "../arena/arena-doors";
import type { Mine, Place } from "../views";
import { Door, planAddress, sendAddress } from "./door";
import { ClaimButton, GiveUpButton } from "./landmark-buttons";

function ClubDoors({ place, club, mine }: { place: Place; club: NonNullable<Place["club"]>; mine: Mine }): ReactNode {
  const t = useTranslations("world.doors");
  const { id, kind, relation, cover } = place;
  const isOwn = relation === "own";
  const isFriend = isOwn ? kind === "landmark" || mine.grounds.length > 1 : relation === "mate" || relation === "ally";
  const isRival = relation === "neutral" || relation === "enemy";
  return (
    <>
      {isRival && !cover && (
        <Door variant="primary" icon="megaphone" href={sendAddress(id, "attack")}>
          {t("attack")}
        </Door>
      )}
      {isFriend && (
        <Door variant="primary" icon="handshake" href={sendAddress(id, "reinforce")}>
          {t("reinforce")}
        </Door>
      )}
      {isOwn && kind === "landmark" && <GiveUpButton siteId={id} />}
      {isOwn && place.ground && (
        <Door icon="goal" href={addressAt("/ground", kind === "satellite" ? id : undefined)}>
          {t("enter")}
        </Door>
      )}
      {!isOwn && (
        <Door icon="goal" href={`/ground/${kind === "satellite" ? id : club.id}`}>
          {t("visit")}
        </Door>
      )}
      {!isOwn && !club.isComputer && (
        <Door icon="mail" href={conversationWith(club.id)}>
          {t("write")}
        </Door>
      )}
      {isOwn && place.ground && mine.grounds.length > 1 && (
        <Door icon="trade" href={`/world/grounds/road?to=${id}`}>
          {t("road")}
        </Door>
      )}
      {!isOwn && kind === "home" && <FriendlyButton clubId={club.id} size="sm" />}
      {!isOwn && kind === "home" && <ChallengeButton clubId={club.id} />}
      {isRival && mine.mayPlan && (
        <Door icon="clock" href={planAddress(place)}>
          {t("plan")}
        </Door>
      )}
    </>
  );
}

interface DoorsProps {
  cell: Cell;
  place: Place | null;
  isFree: boolean;
  mine: Mine;
}

/** Everything that can be done about a cell. The forms themselves belong to other pages. */
export function Doors({ cell, place, isFree, mine }: DoorsProps): ReactNode {
  const t = useTranslations("world.doors");
  return (
    <>
      {place?.club && place.relation !== "own" && (
        <AttackNotice clubId={place.club.id} place={place.kind === "home" ? "home" : "other"} />
      )}
      <div className="flex flex-wrap items-start gap-2 empty:hidden">
        {place?.club && <ClubDoors {...{ place, mine }} club={place.club} />}
        {!place?.club && landmarkAt(cell) && <ClaimButton {...{ cell, mine }} />}
        {place?.kind === "arena" && (
          <>
            <ArenaDoors />
            <Door icon="trophy" href="/world/arena">
              {t("arena")}
            </Door>
          </>
        )}
        {isFree && (
          <Door icon="hammer" href={`/world/grounds/found?x=${cell.x}&y=${cell.y}`}>
            {t("found")}
          </Door>
        )}
      </div>
    </>
  );
}
