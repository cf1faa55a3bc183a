"use client";

import { useEffect } from "react";
import { arrivals } from "@/components/ui/later";

/** Marks the body once the page answers to clicks, for whatever drives a browser. */
export function AwakeMark(): null {
  useEffect(() => void arrivals().then(() => document.body.toggleAttribute("data-awake", true)), []);
  return null;
}
