import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DataTable } from "@/components/ui/data-table";
import { Icon } from "@/components/ui/icon";
import { Panel } from "@/components/ui/panel";
import { may, ROLES, type Role } from "@/lib/alliances/rules/permissions";

const SHOWN = [
  "chat",
  "seeSupporters",
  "admit",
  "sendCirculars",
  "judgeReports",
  "expelKarl",
  "expelHirdman",
  "promoteToHirdman",
  "demote",
  "changeDiplomacy",
  "planAttacks",
  "setTradeLaw",
  "editSettings",
  "expelThane",
  "promoteToThane",
  "handOver",
  "dissolve",
] as const;

/** The permission table, from the same data that the server refuses by. */
export function Powers({ own }: { own?: Role }): ReactNode {
  const [t, ranks] = [useTranslations("office.powers"), useTranslations("alliance.ranks")];
  const cell = (role: Role): string => `px-1.5 text-center ${role === own ? "bg-ochre-soft" : ""}`;
  return (
    <Panel title={t("title")} icon="whistle" flush>
      <DataTable label={t("title")}>
        <thead>
          <tr>
            <th scope="col" className="align-bottom">
              {t("may")}
            </th>
            {ROLES.map((role) => (
              <th key={role} scope="col" className={`${cell(role)} align-bottom`}>
                <span className="rotate-180 whitespace-nowrap [writing-mode:vertical-rl]">{ranks(role)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SHOWN.map((permission) => (
            <tr key={permission}>
              <th scope="row" className="py-1 font-normal">
                {t(`rows.${permission}`)}
              </th>
              {ROLES.map((role) => (
                <td key={role} className={`${cell(role)} py-1`}>
                  {may(role, permission) && <Icon name="check" className="text-pine" />}
                  <span className="sr-only">{t(may(role, permission) ? "yes" : "no")}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Panel>
  );
}
