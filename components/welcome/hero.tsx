import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HeroScene } from "@/components/art/hero-scene";

const OUTLINE = ["-3px 3px", "0 2px", "0 -2px", "2px 0", "-2px 0"].map((shift) => `${shift} var(--color-night)`).join();

/** The headline is printed on the scene's own sky, which is why it keeps its colours by night. */
export function Hero({ action }: { action: ReactNode }): ReactNode {
  const t = useTranslations("welcome");
  return (
    <section className="border-b-2 border-edge sky">
      <div className="relative mx-auto grid max-w-6xl items-center gap-x-12 gap-y-4 px-4 pt-9 md:grid-cols-[7fr_5fr]">
        <div>
          <p className="eyebrow">{t("eyebrow")}</p>
          <h1 className="mt-1 text-4xl leading-none sm:text-5xl">
            {t("title")}{" "}
            <span className="block text-5xl text-cream sm:text-6xl" style={{ textShadow: OUTLINE }}>
              {t("titleEnd")}
            </span>
          </h1>
        </div>
        <div>
          <p className="font-semibold">{t("lead")}</p>
          <div className="mt-3 flex flex-wrap items-center gap-x-4 gap-y-2">
            {action}
            <p className="max-w-44 text-sm leading-tight">{t("terms")}</p>
          </div>
        </div>
      </div>
      <HeroScene />
    </section>
  );
}
