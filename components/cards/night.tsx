import clsx from "clsx";
import * as Radix from "radix-ui/dialog";
import { useTranslations } from "next-intl";
import { useRef, type ReactNode } from "react";
import { usePreference } from "@/components/match/preferences";
import { Icon } from "@/components/ui/icon";
import { chime } from "./sounds";

interface NightProps {
  title: string;
  /** Read aloud when it changes. */
  caption: ReactNode;
  actions: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

function SoundSwitch(): ReactNode {
  const t = useTranslations("cards.opening");
  const [isOn, turn] = usePreference("sound");
  function toggle(on: boolean): void {
    turn(on);
    chime(1);
  }
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-2 px-2 text-sm font-extrabold">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => toggle(event.target.checked)}
        className="size-5 accent-sun"
      />
      {t("sound")}
    </label>
  );
}

/** The whole window with the lights down, for a pack or a fusion. The focus starts on the first action. */
export function Night({ title, caption, actions, onClose, children }: NightProps): ReactNode {
  const t = useTranslations("ui");
  const footer = useRef<HTMLDivElement>(null);
  const opener = useRef<Element>(null);
  function takeFocus(event: Event): void {
    event.preventDefault();
    opener.current = document.activeElement;
    footer.current?.querySelector("button")?.focus({ preventScroll: true });
  }
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 overflow-y-auto bg-[#14152f]">
          <Radix.Content
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={() => opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              "grid min-h-full animate-arrive grid-cols-1 grid-rows-[auto_1fr_auto] overflow-clip",
              "text-cream select-none [--focus-ring:var(--color-sun)]",
            )}
          >
            <div className="relative z-10 flex items-center gap-1 bg-[#14152f] py-1 pr-1 pl-4">
              <Radix.Title className="grow text-xl sm:text-2xl">{title}</Radix.Title>
              <SoundSwitch />
              <Radix.Close
                aria-label={t("close")}
                className="grid size-11 place-items-center rounded-sm hover:bg-cream/10"
              >
                <Icon name="close" />
              </Radix.Close>
            </div>
            {children}
            <div ref={footer} className="mown relative z-10 border-t-4 border-night px-3 pt-2 pb-4 text-center">
              <Radix.Description
                role="status"
                className="mx-auto grid min-h-10 max-w-4xl items-center text-sm font-bold sm:text-base"
              >
                {caption}
              </Radix.Description>
              <div className="mt-1 flex flex-wrap justify-center gap-3">{actions}</div>
            </div>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
