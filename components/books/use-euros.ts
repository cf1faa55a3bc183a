import { useFormatter } from "next-intl";

export function useEuros(): (amount: number, style?: "signed") => string {
  const format = useFormatter();
  return (amount, style) =>
    format.number(amount, {
      style: "currency",
      currency: "EUR",
      maximumFractionDigits: 0,
      signDisplay: style ? "exceptZero" : "auto",
    });
}
