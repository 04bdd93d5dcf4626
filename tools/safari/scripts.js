// Finds Web APIs and built-ins that Safari lacks. It goes by type, so it sees instance methods too.

import { checker, feature } from "./support.js";

/** The data's names for a type and for all that it inherits from. */
function namesOf(type, types) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => namesOf(each, types));
  const apparent = types.getApparentType(type);
  if (apparent.isUnionOrIntersection()) return namesOf(apparent, types);
  if (types.isTupleType(apparent)) return ["Array"];
  const symbol = apparent.getSymbol();
  if (!symbol) return [];
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  const name = symbol.name.replace(/^Readonly|Constructor$/, "");
  return [name, ...bases.flatMap((base) => namesOf(base, types))];
}

const member = (owner, name) =>
  owner === "ImportMeta"
    ? feature("javascript", "operators", "import_meta", name)
    : (feature("javascript", "builtins", owner, name) ?? feature("api", owner, name));

const global = (name) =>
  feature("javascript", "builtins", name) ?? feature("api", name) ?? feature("api", "Window", name);

/** The name in `a.name`, `a["name"]` or `{ name }`. */
const keyOf = (key, computed) => (key.type === "Identifier" && !computed ? key.name : key.value);

export default {
  create(context) {
    const { sourceCode } = context;
    const types = sourceCode.parserServices.program.getTypeChecker();
    const check = checker(context);
    const ownersOf = (node) => namesOf(sourceCode.parserServices.getTypeAtLocation(node), types);

    function checkMember(node, object, name) {
      const owners = ownersOf(object);
      const owner = owners.find((each) => member(each, name));
      // A class such as `AbortSignal` has a nameless type, so its statics go by its own name.
      const className = (object.property ?? object).name;
      const classMember = feature("api", className, `${name}_static`);
      if (classMember) check(node, `${className}.${name}`, classMember);
      else if (owner) check(node, `${owner}.${name}`, member(owner, name));
      else if (owners.includes("Window") || object.name === "globalThis") {
        check(node, name, global(name));
      }
    }

    return {
      Program(node) {
        const { variables, through } = sourceCode.getScope(node);
        const uses = [...variables.flatMap(({ references }) => references), ...through];
        for (const { identifier } of uses) {
          check(identifier, identifier.name, global(identifier.name));
        }
      },
      MemberExpression(node) {
        checkMember(node.property, node.object, keyOf(node.property, node.computed));
      },
      CallExpression({ callee, arguments: [type] }) {
        if ((callee.property ?? callee).name !== "addEventListener" || !type?.value) return;
        const owners = callee.object ? ownersOf(callee.object) : ["Window"];
        const event = owners.map((owner) => member(owner, `${type.value}_event`)).find(Boolean);
        check(type, `The ${type.value} event`, event);
      },
      "ObjectPattern > Property"(node) {
        const pattern = node.parent;
        checkMember(node.key, pattern.parent.init ?? pattern, keyOf(node.key, node.computed));
      },
    };
  },
};
