export interface Panel {
  readonly title: string;
  /** One value a day from day 1. A line breaks where it has none. */
  readonly lines: readonly { readonly name: string; readonly values: readonly number[] }[];
}

const SIZE = { width: 480, height: 320 } as const;
const PLOT = { left: 48, right: 464, top: 38, bottom: 244 } as const;
const LEGEND = { top: 286, columns: 3, width: 140, height: 17 } as const;
const COLUMNS = 2;
/** Told apart by people who are colour-blind too. Past these, the same again in dashes. */
const INKS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#555555"];

const short = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

/** Round values from 0 to at least `most`. */
function ticksTo(most: number, count: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / count));
  const step = unit * ([1, 2, 5].find((times) => unit * times * count >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

const text = (x: number, y: number, words: string, more = ""): string =>
  `<text x="${x}" y="${y}" ${more}>${words.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`;

function draw({ title, lines }: Panel): string[] {
  const days = Math.max(1, ...lines.map(({ values }) => values.length));
  const levels = ticksTo(Math.max(1, ...lines.flatMap(({ values }) => values.filter(Number.isFinite))), 5);
  const x = (day: number): number => Math.round(PLOT.left + ((PLOT.right - PLOT.left) * day) / days);
  const y = (value: number): number =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / (levels.at(-1) ?? 1));
  const grid = levels.flatMap((level) => [
    `<path d="M${PLOT.left} ${y(level)}H${PLOT.right}" stroke="#dddddd"/>`,
    text(PLOT.left - 6, y(level) + 4, short.format(level), 'text-anchor="end"'),
  ]);
  const dates = ticksTo(days, 9).filter((day) => Number.isInteger(day) && day <= days);
  const curves = lines.flatMap(({ name, values }, index) => {
    const pen = `fill="none" stroke-width="2" stroke="${INKS[index % INKS.length]}"${index < INKS.length ? "" : ' stroke-dasharray="5 3"'}`;
    const steps = values.map((value, day) =>
      Number.isFinite(value) ? `${Number.isFinite(values[day - 1]) ? "L" : "M"}${x(day + 1)} ${y(value)}` : "",
    );
    const [left, top] = [
      PLOT.left + (index % LEGEND.columns) * LEGEND.width,
      LEGEND.top + Math.floor(index / LEGEND.columns) * LEGEND.height,
    ];
    return [
      `<path d="${steps.join("")}" ${pen}/>`,
      `<path d="M${left} ${top - 4}h16" ${pen}/>`,
      text(left + 22, top, name),
    ];
  });
  return [
    text(PLOT.left, 22, title, 'font-size="14" font-weight="bold"'),
    ...grid,
    ...dates.map((day) => text(x(day), PLOT.bottom + 17, day === 0 ? "day" : String(day), 'text-anchor="middle"')),
    ...curves,
  ];
}

/** Line charts side by side, as one picture. */
export function sheetOf(panels: readonly Panel[]): string {
  const [width, height] = [COLUMNS * SIZE.width, Math.ceil(panels.length / COLUMNS) * SIZE.height];
  const placed = panels.flatMap((panel, index) => [
    `<g transform="translate(${(index % COLUMNS) * SIZE.width} ${Math.floor(index / COLUMNS) * SIZE.height})">`,
    ...draw(panel),
    "</g>",
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="12" fill="#222222">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    ...placed,
    "</svg>\n",
  ].join("\n");
}
