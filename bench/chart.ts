// The table's ratios as a bar chart, in SVG. The scale is logarithmic.

export interface Bar {
  title: string;
  peer: string;
  ratio: number;
  target?: number;
}

const [left, span, top, pitch] = [400, 380, 34, 24];

export function chart(bars: Bar[]): string {
  const most = 2 ** Math.ceil(Math.log2(Math.max(2, ...bars.map((bar) => bar.ratio))));
  const across = (ratio: number) =>
    Math.round(left + (span * Math.log(Math.max(1, ratio))) / Math.log(most));
  const text = (x: number, y: number, words: string, look = "") =>
    `<text x="${x}" y="${y}" ${look}>${words}</text>`;
  const dim = 'fill="#8a93b0"';
  const bottom = top + pitch * bars.length;

  const parts = [`<rect width="100%" height="100%" rx="8" fill="#0b0d1a"/>`];
  for (let ratio = 1; ratio <= most; ratio *= 2) {
    parts.push(
      `<path d="M${across(ratio)} ${top - 4}V${bottom}" stroke="#242944"/>`,
      text(across(ratio), top - 10, `${ratio}×`, `${dim} text-anchor="middle"`),
    );
  }
  for (const [place, { title, peer, ratio, target }] of bars.entries()) {
    const y = top + pitch * place;
    const colour = ratio < (target ?? 0) ? "#ff9a5c" : "#40c8ff";
    parts.push(
      text(14, y + 15, title),
      text(left - 10, y + 15, peer, `${dim} text-anchor="end"`),
      `<path d="M${left} ${y + 11}H${across(ratio)}" stroke="${colour}" stroke-width="14"/>`,
      text(across(Math.max(ratio, target ?? 0)) + 6, y + 15, `${ratio.toFixed(1)}×`),
    );
    if (target)
      parts.push(`<path d="M${across(target)} ${y + 1}v20" stroke="#fff" stroke-width="2"/>`);
  }
  parts.push(
    text(left, bottom + 20, "Times as fast as the peer. A white mark is the target.", dim),
  );
  const size = `viewBox="0 0 ${left + span + 60} ${bottom + 34}"`;
  const look = 'font-family="sans-serif" font-size="13" fill="#e6e9f5"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${look}>\n${parts.join("\n")}\n</svg>\n`;
}
