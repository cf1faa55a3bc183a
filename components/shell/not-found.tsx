"use client";

import dynamic from "next/dynamic";

// Next sends the not-found pages along with every other. Like this, they cost those pages only their names.
export const NotFoundInGame = dynamic(() => import("./missing-page").then((module) => module.MissingPage));
export const NotFoundOutside = dynamic(() => import("./missing-outer-page").then((module) => module.MissingOuterPage));
