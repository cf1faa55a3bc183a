import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Crest } from "@/components/art/crest";
import { ComputerBadge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/field";
import type { ClubBadge } from "@/lib/clubs";
import { AUDIENCES, type Audience } from "@/lib/trading/rules/market/problems";
import { ClubSearch } from "./club-search";
import { NameBadge } from "./marks";

export interface Address {
  readonly audience: Audience;
  readonly target?: ClubBadge | undefined;
}

function Named({ club }: { club: ClubBadge }): ReactNode {
  return (
    <>
      <Crest clubId={club.id} kit={club.kit} />{" "}
      <bdi className="min-w-0 grow font-extrabold wrap-anywhere">{club.name}</bdi>{" "}
      {club.isComputer && <ComputerBadge />}
    </>
  );
}

/** Who an offer is for. */
export function AudienceFields({
  address,
  onChange,
}: {
  address: Address;
  onChange: (address: Address) => void;
}): ReactNode {
  const t = useTranslations("market.offer");
  const { audience, target } = address;
  return (
    <>
      <SelectField
        label={t("to")}
        value={audience}
        onChange={(event) => onChange({ audience: event.target.value as Audience })}
      >
        {AUDIENCES.map((value) => (
          <option key={value} value={value}>
            {t(`audiences.${value}`)}
          </option>
        ))}
      </SelectField>
      {target ? (
        <p className="flex items-center gap-2 rounded-sm bg-sunken p-2">
          <Named club={target} />
          <Button autoFocus size="sm" variant="secondary" onClick={() => onChange({ audience })}>
            {t("otherClub")}
          </Button>
        </p>
      ) : (
        audience === "club" && (
          <ClubSearch>
            {({ club, reputation }) => (
              <button
                type="button"
                onClick={() => onChange({ audience, target: club })}
                className="flex min-h-9 w-full items-center gap-2 rounded-sm px-2 text-left text-sm hover:bg-ochre-soft"
              >
                <Named club={club} /> {!club.isComputer && <NameBadge reputation={reputation} />}
              </button>
            )}
          </ClubSearch>
        )
      )}
    </>
  );
}
