// Charts. The plot is an SVG that stretches, and its labels are ordinary text, so they never shrink.

import { roughPercent } from "../core/format.js";
import { div, h, span } from "./elements.js";

/**
 * @typedef {object} Point
 * @property {number} x From 0 at the left to 1 at the right.
 * @property {number} value
 * @property {{low: number, high: number} | null} range Where the value is expected.
 * @property {number} [expected] What is expected here, if that changes from point to point.
 * @property {string} title
 */

/**
 * @typedef {object} Labels
 * @property {string} title
 * @property {string} summary What it shows, for someone who cannot see it.
 * @property {string[]} ticks Spread evenly under the plot.
 * @property {(value: number) => string} format
 * @property {{value: string, range: string, expected: string}} legend
 */

const MAX_DOTS = 60;

/**
 * Values over time, against the band or the line that is expected of them.
 * @param {object} props
 * @param {Point[]} props.points
 * @param {number | null} props.expected
 * @param {Labels} props.words
 * @param {number} [props.leastStep] With this, the axis has only the values, and need not reach 0.
 */
export function LineChart({ points, expected, words, leastStep }) {
  // An early band can be so wide that showing all of it would flatten the rest.
  const bounds = points.slice(points.length >> 2).flatMap(boundsOf);
  const shown = [
    ...points.flatMap((point) => [point.value, point.expected ?? point.value]),
    ...bounds,
  ];
  const axis = axisFor(leastStep ? shown : [...shown, expected ?? bounds[0] ?? 0], leastStep);
  const ranged = points.flatMap(({ x, range }) => (range ? [{ x, ...range }] : []));
  const across = ranged.length === 1 ? [0, 1].map((x) => ({ ...ranged[0], x })) : ranged;
  const outline = [
    ...across.map(({ x, high }) => `${x * 100},${axis.y(high)}`),
    ...across.map(({ x, low }) => `${x * 100},${axis.y(low)}`).reverse(),
  ];
  const line = points.map(({ x, value }) => `${x * 100},${axis.y(value)}`);
  const course = points.flatMap(({ x, expected: value }) =>
    value === undefined ? [] : `${x * 100},${axis.y(value)}`,
  );
  const dots = points.filter((point) => points.length <= MAX_DOTS || isOutside(point));
  const marks = [
    h("polygon", { class: "range", points: outline.join(" ") }),
    h("polyline", { class: "expected", points: course.join(" ") }),
    h("polyline", { class: "value", points: line.join(" ") }),
    ...dots.map((point) => dot(point, axis)),
  ];
  return frame(marks, axis, points, expected, words, "ends");
}

/**
 * One value for each tick, against the range that it is expected in.
 * @param {{values: Omit<Point, "x">[], expected: number, words: Labels}} props
 */
export function DotChart({ values, expected, words }) {
  const points = values.map((each, place) => ({ ...each, x: (place + 0.5) / values.length }));
  const axis = axisFor(points.flatMap((point) => [point.value, ...boundsOf(point)]));
  const width = 60 / points.length;
  const ranges = points.flatMap(({ x, range }) => {
    if (!range) return [];
    const [y, bottom] = [axis.y(range.high), axis.y(range.low)];
    return h("rect", { class: "range", x: x * 100 - width / 2, y, width, height: bottom - y });
  });
  const marks = [...ranges, ...points.map((point) => dot(point, axis))];
  return frame(marks, axis, points, expected, words, "centred");
}

/**
 * A share of the largest in a list, drawn beside the figure that it repeats.
 * @param {number} share
 * @param {boolean} marked
 */
export function bar(share, marked) {
  const props = { class: `bar ${marked ? "outside" : ""}`, "aria-hidden": true };
  return h("svg", props, h("rect", { width: `${share * 100}%`, height: "100%", rx: 3 }));
}

/**
 * Shares of a whole, each as a figure and a bar.
 * @param {{title: Content, rows: {label: Content, share: number, isMarked?: boolean}[]}} props
 */
export function Shares({ title, rows }) {
  const each = rows.map(({ label, share, isMarked }) =>
    div(
      isMarked ? "marked" : "",
      h("dt", {}, label),
      h("dd", {}, h("b", {}, roughPercent(share)), bar(share, false)),
    ),
  );
  return h("figure", { class: "shares" }, h("figcaption", {}, title), h("dl", {}, each));
}

/** @param {Point} point */
const boundsOf = ({ range }) => (range ? [range.low, range.high] : []);

/** @param {Point} point */
const isOutside = ({ value, range }) => range !== null && (value < range.low || value > range.high);

/**
 * Round steps that take in all the values.
 * @param {number[]} values
 * @param {number} [leastStep]
 */
function axisFor(values, leastStep = 0) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(leastStep, (most - least || Math.abs(most) || 1) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - first);
  return {
    levels: Array.from({ length: steps + 1 }, (_, place) => (first + steps - place) * step),
    /** @param {number} value From 0 at the top to 100. */
    y: (value) => Math.min(100, Math.max(0, 100 - ((value / step - first) / steps) * 100)),
  };
}

/**
 * A line of no length with round ends, which stays round however the plot is stretched.
 * @param {Point} point
 * @param {ReturnType<typeof axisFor>} axis
 */
function dot(point, axis) {
  const look = isOutside(point) ? "dot outside" : "dot";
  const d = `M${point.x * 100},${axis.y(point.value)}h0.001`;
  return h("path", { class: look, d }, h("title", {}, point.title));
}

/**
 * @param {VNode[]} marks
 * @param {ReturnType<typeof axisFor>} axis
 * @param {Point[]} points
 * @param {number | null} expected
 * @param {Labels} words
 * @param {string} spread
 */
function frame(marks, axis, points, expected, { legend, ...words }, spread) {
  /** @type {(look: string, value: number) => VNode} */
  const rule = (look, value) => h("path", { class: look, d: `M0,${axis.y(value)}H100` });
  const stretched = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };
  const plot = h(
    "svg",
    { ...stretched, role: "img", "aria-label": `${words.title}. ${words.summary}` },
    ...axis.levels.map((level) => rule("grid", level)),
    ...(expected === null ? [] : [rule("expected", expected)]),
    ...marks,
  );
  /** @type {(look: string, texts: string[]) => VNode} */
  const labels = (look, texts) =>
    h(
      "div",
      { class: look, "aria-hidden": true },
      texts.map((text) => span("", text)),
    );
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, words.title),
    div(
      "plot",
      labels("levels", axis.levels.map(words.format)),
      plot,
      labels(`ticks ${spread}`, words.ticks),
    ),
    div(
      "legend",
      span("key-value", legend.value),
      (expected !== null || points.some((point) => point.expected !== undefined)) &&
        span("key-expected", legend.expected),
      points.some(({ range }) => range) && span("key-range", legend.range),
      points.some(isOutside) && span("key-outside", "Outside that range"),
    ),
  );
}
