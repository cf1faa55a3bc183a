import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_SERVER } from "next/constants.js";

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  // server/port/one-piece.ts does it.
  compress: false,
  devIndicators: false,
  agentRules: false,
  allowedDevOrigins: ["127.0.0.1"],
  outputFileTracingRoot: import.meta.dirname,
  serverExternalPackages: ["piscina"],
  images: { unoptimized: true },
  experimental: {
    // Otherwise a build asks the network for newer versions.
    agentUpgrade: false,
    // Each page loads when it is first asked for, so that a start serves people before it has loaded all eighty.
    preloadEntriesOnStart: false,
    // One script for each layout and one for the page, since many small ones compress worse.
    turbopackChunking: { firstPageLoadPriority: 1, minChunkSize: 120_000, maxMergeChunkSize: 120_000 },
  },
  // CI runs tsc. Checking again here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
};

export default async function configure(phase) {
  // The plugin only guides the bundler, and looks for a source file that the package doesn't ship.
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createNextIntlPlugin } = await import("next-intl/plugin");
  const pageExtensions = ["tsx", "ts", ...(phase === PHASE_DEVELOPMENT_SERVER ? ["dev.tsx"] : [])];
  // Messages are parsed by the build, which spares every request the work and every browser the parser.
  const messages = { path: "./messages", format: "json", locales: ["en", "es"], precompile: true };
  const withMessages = createNextIntlPlugin({ requestConfig: "./app/_server/i18n.ts", experimental: { messages } });
  return withMessages({ ...config, pageExtensions });
}
