import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_MEMBERS } from "@/lib/alliances/rules/balance";
import { Pennant } from "./pennant";
import type { Profile } from "./views";

export function Banner({ alliance, children }: { alliance: Profile; children?: ReactNode }): ReactNode {
  const t = useTranslations("alliance");
  const { name, tag, members } = alliance;
  return (
    <div className="mown mb-3 flex items-center gap-3 rounded-md border-2 border-edge px-3 shadow-print sm:gap-6 sm:px-6">
      <div className="-mt-1 self-start pb-1 max-sm:*:h-18 max-sm:*:w-14">
        <Pennant tag={tag} kit={members[0]?.club.kit} scale={3} />
      </div>
      <div className="min-w-0 py-1.5">
        <h1 className="text-xl wrap-anywhere sm:text-4xl">
          <bdi>{name}</bdi>{" "}
          <bdi className="font-sans text-base font-extrabold whitespace-nowrap text-sun sm:text-2xl">[{tag}]</bdi>
        </h1>
        <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-sm font-bold">
          {t("memberCount", { count: members.length, max: MAX_MEMBERS })}
          {children}
        </p>
      </div>
    </div>
  );
}
