// Finds CSS that Safari lacks: nesting, selectors, at-rules, properties, keywords, functions, units.

import { checker, data, feature } from "./support.js";

/** A browser that lacks these skips them, and the page is only a little plainer. */
const HARMLESS = ["cursor", "scrollbar-width", "text-size-adjust", "text-wrap"];

/** The data files a function under the type that it makes, as in `color.color-mix`. */
function functionsIn(group) {
  return Object.entries(group).flatMap(([name, node]) => {
    if (name === "__compat") return [];
    const isFunction = node.__compat?.description?.includes(`${name}()`);
    return [...(isFunction ? [[name, node.__compat]] : []), ...functionsIn(node)];
  });
}

// Where two share a name, as `rect()` does, the first is kept.
const FUNCTIONS = new Map(functionsIn(data.css.types).reverse());

export default {
  create(context) {
    const { sourceCode } = context;
    const check = checker(context);
    const within = (node, test) => sourceCode.getAncestors(node).findLast(test);
    const inMedia = (node) => within(node, ({ type }) => type === "Atrule")?.name === "media";

    function checkNesting(node) {
      if (!within(node, ({ type }) => type === "Rule")) return;
      check(node.prelude ?? node, "Nesting", feature("css", "selectors", "nesting"));
    }

    function checkSelector(node, colons) {
      // A prefixed one is meant for only some browsers.
      if (node.name.startsWith("-")) return;
      check(node, colons + node.name, feature("css", "selectors", node.name));
    }

    return {
      Rule: checkNesting,
      PseudoClassSelector: (node) => checkSelector(node, ":"),
      PseudoElementSelector: (node) => checkSelector(node, "::"),
      Atrule(node) {
        checkNesting(node);
        check(node, `@${node.name}`, feature("css", "at-rules", node.name));
      },
      Feature(node) {
        if (inMedia(node)) check(node, node.name, feature("css", "at-rules", "media", node.name));
      },
      FeatureRange(node) {
        const ranges = feature("css", "at-rules", "media", "range_syntax");
        if (inMedia(node)) check(node, "A range in @media", ranges);
      },
      "Rule > Block > Declaration"(node) {
        const { property, value } = node;
        if (HARMLESS.includes(property)) return;
        const siblings = sourceCode.getParent(node).children;
        const twinned = siblings.some((each) => each.property === `-webkit-${property}`);
        const prefixes = twinned ? ["", "-webkit-"] : [""];
        check(node, property, feature("css", "properties", property), prefixes);
        for (const { type, name } of value.children ?? []) {
          if (type !== "Identifier") continue;
          check(
            node,
            `${property}: ${name}`,
            feature("css", "properties", property, name),
            prefixes,
          );
        }
      },
      // By its text, since the parser leaves a custom property's value unparsed.
      Declaration(node) {
        const text = sourceCode.getText(node.value).replace(/"[^"]*"|\/\*.*?\*\//gs, "");
        for (const [, name, relative] of text.matchAll(/([\w-]+)\((\s*from )?/g)) {
          check(node, `${name}()`, FUNCTIONS.get(name));
          if (!relative) continue;
          check(node, `${name}(from)`, feature("css", "types", "color", name, "relative_syntax"));
        }
        for (const [, unit] of text.matchAll(/(?<![\w#])\d+([a-z]+)\b/g)) {
          check(node, `The unit ${unit}`, feature("css", "types", "length", unit));
        }
      },
    };
  },
};
