import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { SupporterSprite } from "@/components/art/supporter";
import { SUPPORTER_KINDS, type SupporterKind } from "@/lib/world/rules/supporters/troops";
import { useOwnKit } from "./views";

/** A phone has room for one kind's card at a time. These small stickers choose which. */
export function KindPicker({
  value,
  onChange,
}: {
  value: SupporterKind;
  onChange: (kind: SupporterKind) => void;
}): ReactNode {
  const [t, kit, name] = [useTranslations("supporters"), useOwnKit(), useId()];
  return (
    <fieldset className="grid min-w-0 grid-cols-4 gap-1 sm:hidden">
      <legend className="sr-only">{t("recruit.which")}</legend>
      {SUPPORTER_KINDS.map((kind) => (
        <label
          key={kind}
          className="relative flex flex-col rounded-sm border-2 border-edge bg-card has-checked:bg-sun has-checked:text-night has-checked:shadow-key"
        >
          <input
            type="radio"
            name={name}
            checked={kind === value}
            onChange={() => onChange(kind)}
            className="absolute inset-0 size-full cursor-pointer appearance-none"
          />
          <span className="turf flex justify-center overflow-hidden border-b-2 border-edge">
            <SupporterSprite kind={kind} kit={kit} scale={2} />
          </span>
          <span className="my-auto py-1 text-center text-[0.6875rem] leading-none font-extrabold tracking-tighter">
            {t(`kinds.${kind}`)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
