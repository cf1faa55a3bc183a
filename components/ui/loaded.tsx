import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Icon } from "./icon";
import { ErrorNotice } from "./notice";

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

const CENTRED = "flex flex-col items-center gap-3 px-4 py-10 text-muted";

export function Loading(): ReactNode {
  const t = useTranslations("ui");
  return (
    <div className={CENTRED}>
      <Icon name="ball" scale={2} className="animate-bounce-ball" />
      <p role="status">{t("loading")}</p>
    </div>
  );
}

/** Shows a query's data once there is any, and keeps showing it if a later fetch fails. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  const t = useTranslations("ui");
  if (data !== undefined) return children(data);
  if (!error) return <Loading />;
  return (
    <div className={CENTRED}>
      <ErrorNotice>{error.message}</ErrorNotice>
      <Button variant="secondary" onClick={() => refetch()}>
        {t("broken.retry")}
      </Button>
    </div>
  );
}
