import { useFormatter, useTranslations } from "next-intl";
import { useCommand } from "@/components/data/use-command";
import { toast, toastError } from "@/components/ui/toast";
import type { BuildingKind } from "@/lib/ground/rules/buildings";
import { RESOURCES } from "@/lib/platform/rules/resources";

/** Collects one building's takings, or with no kind all of them, and says what came in. */
export function useCollect(groundId: string): { collect: (kind?: BuildingKind) => void; isPending: boolean } {
  const [t, format] = [useTranslations("ground"), useFormatter()];
  const { mutateAsync, isPending } = useCommand("ground.collect");

  async function collect(kind?: BuildingKind): Promise<void> {
    const { collected, storeFull } = await mutateAsync({ groundId, kind });
    const amounts = RESOURCES.filter((resource) => collected[resource] > 0).map((resource) =>
      t(`amounts.${resource}`, { amount: collected[resource] }),
    );
    toast(t(storeFull ? "collect.some" : "collect.done", { amounts: format.list(amounts) }));
  }

  return { collect: (kind) => void collect(kind).catch(toastError), isPending };
}
