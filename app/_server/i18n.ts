import { cookies, headers } from "next/headers";
import { getRequestConfig } from "next-intl/server";
import { chooseLocale, LOCALE_COOKIE, MESSAGES, type Locale, type Messages } from "@/messages";

declare module "next-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}

export default getRequestConfig(async () => {
  const locale = chooseLocale((await cookies()).get(LOCALE_COOKIE)?.value, (await headers()).get("accept-language"));
  // UTC suits the season calendar, whose days belong to no zone. Real instants go through components/ui/time.
  return { locale, messages: MESSAGES[locale], timeZone: "UTC" };
});
