import { useTranslations } from "next-intl";
import { useCallback } from "react";
import { RequestError } from "./request-error";

/** A `catch` handler for a request that got no answer at all. */
export function useThrowOffline(): () => never {
  const t = useTranslations("common.errors");
  return useCallback(() => {
    throw new RequestError({ code: "common.offline", message: t("offline") });
  }, [t]);
}
