import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCommand } from "@/components/data/use-command";
import { useGameQuery } from "@/components/data/use-game-query";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Meter } from "@/components/ui/meter";
import { Notice } from "@/components/ui/notice";
import { toast, toastError } from "@/components/ui/toast";
import type { Kit } from "@/lib/clubs/rules/kit";
import { MAX_ATTRIBUTE } from "@/lib/squad/rules/attributes";
import { MAX_SQUAD } from "@/lib/squad/rules/balance";
import { fullName } from "@/lib/squad/rules/names";
import { weighedBy } from "@/lib/squad/rules/weights";
import { TierBadge } from "../tier-badge";
import type { Face } from "../views";
import { Slot } from "./slot";

const ATTRIBUTES_SHOWN = 6;

function Invitation({ face }: { face: Face }): ReactNode {
  const [t, papers] = [useTranslations("cards"), useTranslations("squad.papers")];
  const invite = useCommand("cards.invite", { refreshes: ["cards", "squad"] });
  const squad = useGameQuery("squad.players").data;
  const books = useGameQuery("books.overview", {}, { enabled: face.asks > 0 }).data;
  const isFull = squad !== undefined && squad.players.length >= MAX_SQUAD;
  const welcome = (): void => toast(t("face.invited", { name: fullName(face) }), { href: "/club/squad" });
  return (
    <>
      <Notice>
        {t("face.terms", { asks: face.asks })} {books && t("face.room", { room: books.room })}{" "}
        {squad && papers("signingsLeft", { count: squad.signingsLeft })} {t("face.warning")}
      </Notice>
      <Button
        busy={invite.isPending}
        reason={isFull && t("errors.squadFull", { max: MAX_SQUAD })}
        onClick={() => void invite.mutateAsync({ cardId: face.playerId }).then(welcome, toastError)}
      >
        {t("face.invite")}
      </Button>
    </>
  );
}

function Details({ face }: { face: Face }): ReactNode {
  const t = useTranslations("squad");
  return (
    <>
      <p className="flex flex-wrap items-center gap-1">
        <TierBadge tier={face.tier} />
        <Badge tone="pine">{t(`archetypes.${face.archetype}`)}</Badge>
        <Badge tone="sea">{t(`personalities.${face.personality}.name`)}</Badge>
      </p>
      <p className="text-sm">
        <strong>{t(`positions.${face.position}`)}</strong> · {t("age", { age: face.age })} · {t(`feet.${face.foot}`)} ·{" "}
        {t(`jobs.${face.job}`)}
      </p>
      <ul className="grid w-full gap-x-5 gap-y-1 text-sm md:grid-cols-2">
        {weighedBy(face.position)
          .slice(0, ATTRIBUTES_SHOWN)
          .map(({ attribute }) => (
            <li key={attribute} className="flex items-center gap-2">
              <span className="grow">{t(`attributes.${attribute}`)}</span>
              <Meter
                label={t(`attributes.${attribute}`)}
                value={face.attributes[attribute]}
                max={MAX_ATTRIBUTE}
                className="w-16"
              />
              <strong className="w-5 text-right">{face.attributes[attribute]}</strong>
            </li>
          ))}
      </ul>
      <Invitation face={face} />
    </>
  );
}

export function FaceSlot({ face, kit }: { face: Face; kit: Kit }): ReactNode {
  const t = useTranslations("cards.face");
  return (
    <Slot sticker={face} kit={kit} details={<Details face={face} />}>
      <span className="text-xs font-bold">{t("caption", { age: face.age, asks: face.asks })}</span>
    </Slot>
  );
}
