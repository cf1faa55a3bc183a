import dynamic from "next/dynamic";

/** The art is loaded only where it is shown. */
export const Postcard = dynamic(() => import("./postcard").then((module) => module.Postcard), { ssr: false });
