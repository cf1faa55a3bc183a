"use client";

import { useEffect } from "react";

/** Marks the body once the page answers to clicks, for whatever drives a browser. */
export function AwakeMark(): null {
  useEffect(() => void document.body.toggleAttribute("data-awake", true), []);
  return null;
}
