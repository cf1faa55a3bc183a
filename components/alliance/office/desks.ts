import type { MessageKeys, NestedKeyOf } from "next-intl";
import type { IconName } from "@/components/ui/icon-maps";
import type { Permission } from "@/lib/alliances/rules/permissions";
import type { Messages } from "@/messages";
import type { OwnAlliance } from "../views";

interface Desk {
  readonly href: string;
  readonly label: MessageKeys<Messages, NestedKeyOf<Messages>>;
  readonly icon: IconName;
  readonly permission: Permission;
  /** The queue whose length the tab shows. */
  readonly queue?: keyof OwnAlliance["waiting"];
}

/** The officers' tabs, in order. */
export const DESKS = [
  { href: "/alliance/office", label: "office.roster.title", icon: "shirt", permission: "enterOffice" },
  {
    href: "/alliance/office/recruiting",
    label: "office.recruiting.tab",
    icon: "mail",
    permission: "admit",
    queue: "applications",
  },
  {
    href: "/alliance/office/diplomacy",
    label: "diplomacy.title",
    icon: "handshake",
    permission: "changeDiplomacy",
    queue: "proposals",
  },
  { href: "/alliance/office/plans", label: "plan.tab", icon: "clash", permission: "planAttacks" },
  { href: "/alliance/office/circulars", label: "talk.circulars.title", icon: "megaphone", permission: "sendCirculars" },
  {
    href: "/alliance/office/reports",
    label: "talk.desk.tab",
    icon: "whistle",
    permission: "judgeReports",
    queue: "reports",
  },
  { href: "/alliance/office/law", label: "law.tab", icon: "scales", permission: "enterOffice" },
  { href: "/alliance/office/log", label: "log.title", icon: "book", permission: "enterOffice" },
  { href: "/alliance/office/settings", label: "office.settings.title", icon: "sliders", permission: "editSettings" },
] as const satisfies readonly Desk[];
