import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { requireAccount } from "@/app/_server/session";
import { ClaimForm } from "@/components/account/claim-form";
import { Ticket } from "@/components/account/ticket";
import { GameProvider } from "@/components/data/game-provider";
import { OuterPage } from "@/components/shell/outer-page";

export const generateMetadata = titled("account.claim.title");

export default async function ClaimPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const [{ token }, t] = await Promise.all([params, getTranslations("account")]);
  await requireAccount(`/claim/${token}`);
  const [{ purpose }, { email }] = await Promise.all([load("account.link", { token }), load("account.settings")]);
  const isGood = purpose === "operator";
  return (
    <OuterPage>
      <Ticket
        eyebrow={t("claim.eyebrow")}
        title={t(isGood ? "claim.title" : "reset.staleTitle")}
        lead={t(isGood ? "claim.lead" : "claim.stale")}
        stub={<span className="wrap-anywhere">{t("claim.stub", { email })}</span>}
      >
        <GameProvider>{isGood && <ClaimForm token={token} />}</GameProvider>
      </Ticket>
    </OuterPage>
  );
}
