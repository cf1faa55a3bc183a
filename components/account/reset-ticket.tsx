import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { GameProvider } from "@/components/data/game-provider";
import { OuterPage } from "@/components/shell/outer-page";
import { Link } from "@/components/ui/link";
import { Ticket } from "./ticket";

export function ResetTicket({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("account.reset");
  const stub = t.rich("stub", {
    link: (words) => (
      <Link href="/sign-in" className="link">
        {words}
      </Link>
    ),
  });
  return (
    <OuterPage>
      <Ticket eyebrow={t("eyebrow")} title={title} lead={lead} stub={stub}>
        <GameProvider>{children}</GameProvider>
      </Ticket>
    </OuterPage>
  );
}
