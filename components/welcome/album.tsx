import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Portrait } from "@/components/art/portrait";
import { Stars } from "@/components/ui/stars";
import { POSING_CLUBS, POSING_PLAYERS } from "./cast";

const TILTS = ["-rotate-2", "rotate-1", "-rotate-1", "rotate-2"];

export function Album(): ReactNode {
  const t = useTranslations("welcome.album");
  return (
    <section className="mown">
      <div className="mx-auto max-w-6xl px-4 py-12">
        <p className="eyebrow text-sun">{t("eyebrow")}</p>
        <h2 className="text-3xl sm:text-4xl">{t("title")}</h2>
        <p className="mt-2 max-w-2xl text-lg">{t("text")}</p>
        <ul className="mt-8 grid grid-cols-2 gap-x-4 gap-y-6 md:grid-cols-4 md:gap-8">
          {POSING_PLAYERS.map(({ role, name, stars }, index) => (
            <li key={role} className={`sticker flex flex-col bg-card text-ink ${TILTS[index]}`}>
              <div className="halftone flex justify-center bg-sea-soft pt-3">
                <Portrait playerId={name} kit={POSING_CLUBS[0].kit} scale={4} />
              </div>
              <h3 className="bg-tile px-2 py-1 text-center text-lg text-cream">{name}</h3>
              <div className="p-3">
                <p className="flex flex-wrap items-center justify-between gap-1">
                  <span className="eyebrow text-clay">{t(`${role}.position`)}</span>
                  <Stars value={stars} />
                </p>
                <p className="mt-1.5 text-sm sm:text-base">{t(`${role}.note`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
