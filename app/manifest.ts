import type { MetadataRoute } from "next";

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: "/",
    name: "Banda",
    short_name: "Banda",
    start_url: "/",
    display: "standalone",
    theme_color: "#1d4d37",
    background_color: "#1d4d37",
    categories: ["games", "sports"],
    icons: [192, 512].map((size) => ({ src: `/icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  };
}
