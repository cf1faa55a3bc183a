import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { LinkProgress } from "@/components/ui/link-progress";

export const conversationWith = (clubId: string): string => `/inbox/messages/${clubId}`;

/** An envelope beside a club's name. A computer club reads no mail, and gets none. */
export function WriteLink({ club }: { club: { id: string; name: string; isComputer: boolean } }): ReactNode {
  const label = useTranslations("mail")("writeTo", { club: club.name });
  if (club.isComputer) return null;
  return (
    <Link
      href={conversationWith(club.id)}
      aria-label={label}
      title={label}
      className="grid size-10 shrink-0 place-items-center rounded-sm text-sea hover:bg-sea-soft"
    >
      <Icon name="mail" scale={2} />
      <LinkProgress />
    </Link>
  );
}
