// Numbers as the page prints them.

import type { Complex } from "../platform/types.ts";

const minus = (text: string): string => text.replace("-", "−");

export function count(value: number): string {
  // Setting up Intl would delay the first frame.
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Such as "1 cycle" and "1,000 cycles". */
export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** With a power of ten where that is shorter. A whole number keeps all its digits. */
export function significant(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "not a number" : minus(value < 0 ? "-∞" : "∞");
  if (Number.isInteger(value) && Math.abs(value) < 1e9) return minus(count(value || 0));
  const [mantissa, exponent = ""] = value.toExponential(digits - 1).split("e");
  if (Number(exponent) >= -4 && Number(exponent) < 6) return minus(String(Number(value.toPrecision(digits))));
  const raised = String(Number(exponent)).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
  return minus(Number(mantissa) === 1 ? `10${raised}` : `${Number(mantissa)}×10${raised}`);
}

export function complex([re, im]: Complex, digits = 3): string {
  const size = Math.abs(im) === 1 ? "i" : `${significant(Math.abs(im), digits)}i`;
  if (im === 0) return significant(re, digits);
  if (re === 0) return im < 0 ? `−${size}` : size;
  return `${significant(re, digits)}${im < 0 ? "−" : "+"}${size}`;
}

export function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  // Rounding must not turn "nearly all" into "all".
  return `${share > 99.5 && part < whole ? "over 99" : significant(share, 2)}\u00a0%`;
}
