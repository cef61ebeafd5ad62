#!/usr/bin/env python3
"""Usage: record_api.py CHECKOUT LIBRARY

Prints Rust that compiles only while LIBRARY has the public API that it has in CHECKOUT: each path,
signature, trait implementation, variant and constant, with no more features than it needs there.

It reads rustdoc's JSON, which is unstable, so use the Rust version that .ci/install/rust.sh pins.
An item of a kind that it does not know stops it, and is never passed over. Hidden items are recorded
too, except for the `internal` modules.
"""

import functools
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomllib

Json = Any

# Users cannot name these traits. The first two are ours alone, and the others are not stable.
UNNAMEABLE_TRAITS = {
    "Sealed",
    "Finisher",
    "Freeze",
    "StructuralPartialEq",
    "TrivialClone",
    "UnsafeUnpin",
}
# The paths by which our users reach these crates and modules.
REEXPORTS = {
    "const_oid": "digest::const_oid",
    "crypto_common": "digest::common",
    "crypto_common::hazmat": "digest::common::hazmat",
    "hybrid_array": "digest::array",
    "serde_core": "serde",
    "typenum": "digest::typenum",
}
# These aliases choose a type by its rate, through a private trait that rustdoc leaves out.
# The braces stand for the strength.
ALIASES_BY_RATE = {
    "CustomKt": "CustomKt{}",
    "CustomRefKt": "CustomRefKt{}<'a>",
    "Kt": "Kt{}",
    "KtReader": "Kt{}Reader",
    "TurboShake": "CTurboShake{}<DS>",
    "TurboShakeReader": "TurboShake{}Reader",
}
# Rustdoc gives a constant argument as it is spelled, with no path.
CONSTANTS = {"DEFAULT_DS": "0x1F"}


class Crate:
    """One library's rustdoc, for one set of features."""

    def __init__(self, checkout: Path, library: str, features: list[str]) -> None:
        subprocess.run(
            ["cargo", "rustdoc", "--quiet", "--package", library, "--no-default-features"]
            + ["--features", ",".join(features), "--", "-Zunstable-options", "--output-format=json"]
            + ["--document-hidden-items", "--cap-lints=allow"],
            cwd=checkout,
            env=os.environ | {"RUSTC_BOOTSTRAP": "1", "CARGO_TARGET_DIR": "target/api"},
            check=True,
        )
        self.name = library.replace("-", "_")
        self.doc = json.loads((checkout / f"target/api/doc/{self.name}.json").read_text())
        self.exports = list(self.walk(self.item(self.doc["root"]), self.name))
        self.module = ""
        self.self_type = ""
        self.elided = ""

    def item(self, id: int) -> Json:
        return self.doc["index"][str(id)]

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        """Each public path under a module, and the item that it names."""
        for item in map(self.item, module["inner"]["module"]["items"]):
            if "module" in item["inner"]:
                if item["name"] != "internal" and not item["inner"]["module"]["is_stripped"]:
                    yield from self.walk(item, f"{prefix}::{item['name']}")
            elif use := item["inner"].get("use"):
                if use["is_glob"]:
                    yield from self.walk(self.item(use["id"]), prefix)
                else:
                    yield f"{prefix}::{use['name']}", use["id"]
            else:
                yield f"{prefix}::{item['name']}", item["id"]

    def public_path(self, id: int) -> str:
        """A path to an item that does not depend on which other features are on."""
        paths = [path for path, exported in self.exports if exported == id]
        if not paths or (self.doc["paths"][str(id)]["kind"] == "trait" and self.is_foreign(id)):
            return self.path_in_own_crate(id)
        return next((path for path in paths if path.rpartition("::")[0] == self.module), paths[0])

    def is_foreign(self, id: int) -> bool:
        return str(id) not in self.doc["index"]

    def path_in_own_crate(self, id: int) -> str:
        # Rustdoc gives the path of the definition, which goes through private modules.
        crate, *modules, name = self.doc["paths"][str(id)]["path"]
        if crate in ("core", "alloc", "std"):
            return f"std::{modules[0]}::{name}"
        module = REEXPORTS.get("::".join([crate, *modules])) or REEXPORTS.get(crate, crate)
        return f"{module}::{name}"

    def arguments(self, tagged: Json, more: list[str] | None = None) -> str:
        if tagged and (closure := tagged.get("parenthesized")):
            result = f" -> {self.type(closure['output'])}" if closure["output"] else ""
            return f"({', '.join(map(self.type, closure['inputs']))}){result}"
        args = tagged["angle_bracketed"] if tagged else {"args": [], "constraints": []}
        parts = [self.type(arg) for arg in args["args"]]
        parts += [
            f"{c['name']} = {self.type(c['binding']['equality'])}" for c in args["constraints"]
        ]
        return angled(parts + (more or []))

    def path(self, path: Json, more: list[str] | None = None) -> str:
        return self.public_path(path["id"]) + self.arguments(path["args"], more)

    def bounds(self, bounds: Json) -> str:
        def one(bound: Json) -> str:
            if "outlives" in bound:
                return str(bound["outlives"])
            trait = bound["trait_bound"]
            return ("?" if trait["modifier"] == "maybe" else "") + self.path(trait["trait"])

        return " + ".join(map(one, bounds))

    def type(self, tagged: Json) -> str:
        [(kind, value)] = tagged.items()
        match kind:
            case "generic" | "primitive" | "lifetime":
                return self.self_type if value == "Self" else str(value)
            case "type":
                return self.type(value)
            case "const":
                return str(CONSTANTS.get(value["expr"], value["expr"]))
            case "resolved_path":
                return self.path(value)
            case "slice":
                return f"[{self.type(value)}]"
            case "array":
                return f"[{self.type(value['type'])}; {value['len']}]"
            case "tuple":
                return "(" + "".join(f"{self.type(part)}," for part in value) + ")"
            case "impl_trait":
                return f"impl {self.bounds(value)}"
            case "borrowed_ref":
                lifetime = value["lifetime"] or self.elided
                return f"&{lifetime} {'mut ' * value['is_mutable']}{self.type(value['type'])}"
            case "qualified_path":
                trait = self.path(value["trait"])
                name = value["name"] + self.arguments(value["args"])
                return f"<{self.type(value['self_type'])} as {trait}>::{name}"
        raise NotImplementedError(tagged)

    def generics(self, *lists: Json) -> tuple[list[str], list[str], str]:
        """The parameters as declared, those that a caller can give, and the `where` clause."""
        declared, given, clauses = [], [], []
        for generics in lists:
            for parameter in generics["params"]:
                name, [(kind, value)] = parameter["name"], parameter["kind"].items()
                if kind == "lifetime":
                    declared.append(name)
                elif kind == "const":
                    declared.append(f"const {name}: {self.type(value['type'])}")
                    given.append(name)
                elif not value["is_synthetic"]:
                    bounds = self.bounds(value["bounds"])
                    declared.append(f"{name}: {bounds}" if bounds else name)
                    given.append(name)
            for predicate in generics["where_predicates"]:
                bound = predicate["bound_predicate"]
                clauses.append(f"{self.type(bound['type'])}: {self.bounds(bound['bounds'])}")
        declared.sort(key=lambda parameter: not parameter.startswith("'"))
        return declared, given, f" where {', '.join(clauses)}" if clauses else ""

    def function(self, path: str, function: Json, *outer: Json) -> str:
        declared, _, where = self.generics(*outer, function["generics"])
        _, given, _ = self.generics(function["generics"])
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        names = [f"a{index}" for index in range(len(inputs))]
        types = [self.type(type) for _, type in inputs]
        # A method's result borrows from `self`, which a free function has to say.
        if inputs and inputs[0][0] == "self" and output and "&" in self.type(output):
            self.elided = "'s"
            declared.insert(0, self.elided)
            types[0] = self.type(inputs[0][1])
        result = f" -> {self.type(output)}" if output else ""
        self.elided = ""
        parameters = ", ".join(f"{name}: {type}" for name, type in zip(names, types, strict=True))
        call = f"{path}{'::' * bool(given)}{angled(given)}({', '.join(names)})"
        const = "const " * function["header"]["is_const"]
        return f"{const}fn f{angled(declared)}({parameters}){result}{where} {{ {call} }}"

    def implementation(self, block: Json, owner: Json) -> Iterator[str]:
        # A blanket implementation follows from the others, and a negative one promises nothing.
        if block["blanket_impl"] or block["is_negative"]:
            return
        self.self_type = own = self.type(block["for"])
        # For an automatic trait, rustdoc leaves out the bounds that the type itself declares.
        parameters = {"params": owner["generics"]["params"]} if block["is_synthetic"] else {}
        declared, _, where = self.generics(block["generics"] | parameters)
        members = [self.item(id) for id in block["items"]]
        if block["trait"]:
            origin = self.doc["paths"][str(block["trait"]["id"])]["path"]
            if origin[-1] in UNNAMEABLE_TRAITS or "internal" in origin:
                return
            types = [
                (m["name"], m["inner"]["assoc_type"]) for m in members if "assoc_type" in m["inner"]
            ]
            trait = self.path(
                block["trait"], [f"{name} = {self.type(t['type'])}" for name, t in types]
            )
            if "& " in trait:  # A result has to name the lifetime that the `impl` left out.
                trait, declared = trait.replace("& ", "&'s "), ["'s", *declared]
            yield f"fn f{angled(declared)}(a: {own}) -> impl {trait}{where} {{ a }}"
            return
        for member in members:
            path = f"<{own}>::{member['name']}"
            if constant := member["inner"].get("assoc_const"):
                yield f"const fn f{angled(declared)}() -> {self.type(constant['type'])} {{ {path} }}"
            else:
                yield self.function(path, member["inner"]["function"], block["generics"])

    def struct(self, path: str, item: Json) -> Iterator[str]:
        yield f"use {path};"
        kind = item["inner"]["struct"]["kind"]
        if kind != "unit":
            fields = kind["tuple"] if "tuple" in kind else kind["plain"]["fields"]
            assert all(field is None for field in fields), f"{path} has a public field"
        elif "non_exhaustive" not in item["attrs"]:
            yield f"const C: {path} = {path};"

    def defaults(self, path: str, generics: Json) -> Iterator[str]:
        """What a type's parameters are when they are left out."""
        declared, given, _ = self.generics(generics)
        kinds = [p["kind"] for p in generics["params"] if "lifetime" not in p["kind"]]
        defaults = [
            CONSTANTS.get(default, default) if name == "const" else self.type(default)
            for kind in kinds
            for name, value in kind.items()
            if (default := value["default"])
        ]
        if defaults:
            declared, given = declared[: -len(defaults)], given[: -len(defaults)]
            short, full = path + angled(given), path + angled(given + defaults)
            yield f"fn f{angled(declared)}(a: {short}) -> {full} {{ a }}"

    def alias_by_rate(self, path: str, item: Json) -> Iterator[str]:
        declared, given, _ = self.generics(item["inner"]["type_alias"]["generics"])
        declared.remove("const RATE: usize")
        lifetimes = [parameter for parameter in declared if parameter.startswith("'")]
        for rate, strength in (("168", 128), ("136", 256)):
            alias = path + angled(lifetimes + [rate if name == "RATE" else name for name in given])
            target = ALIASES_BY_RATE[item["name"]].format(strength)
            yield f"fn f{angled(declared)}(a: {alias}) -> {self.name}::compat::{target} {{ a }}"

    def enum(self, path: str, item: Json) -> Iterator[str]:
        patterns = []
        for variant in map(self.item, item["inner"]["enum"]["variants"]):
            kind = variant["inner"]["variant"]["kind"]
            ids = [] if kind == "plain" else kind.get("tuple") or kind["struct"]["fields"]
            fields = [self.item(id) for id in ids]
            parameters = [f"a{f['name']}: {self.type(f['inner']['struct_field'])}" for f in fields]
            values = ", ".join(f"{field['name']}: a{field['name']}" for field in fields)
            name = f"{path}::{variant['name']}"
            body = name if kind == "plain" else f"{name} {{ {values} }}"
            yield f"fn f({', '.join(parameters)}) -> {path} {{ {body} }}"
            patterns.append(f"{name} {{ .. }}")
        if "non_exhaustive" not in item["attrs"]:
            yield f"fn f(a: {path}) {{ let ({' | '.join(patterns)}) = a; }}"

    def facts(self) -> Iterator[str]:
        for path, id in self.exports:
            self.module = path.rpartition("::")[0]
            if self.is_foreign(id):
                yield self.reexport(path, id)
                continue
            item = self.item(id)
            [(kind, value)] = item["inner"].items()
            match kind:
                case "function":
                    yield self.function(path, value)
                case "constant":
                    yield f"const C: {self.type(value['type'])} = {path};"
                    if value["const"]["value"]:
                        yield f"assert!({path} == {value['const']['value']});"
                case "type_alias" if "qualified_path" in value["type"]:
                    yield from self.alias_by_rate(path, item)
                case "type_alias":
                    declared, given, _ = self.generics(value["generics"])
                    target = self.type(value["type"])
                    yield f"fn f{angled(declared)}(a: {path}{angled(given)}) -> {target} {{ a }}"
                case "struct":
                    yield from self.struct(path, item)
                case "macro":
                    yield f"use {path};"
                case "enum":
                    yield from self.enum(path, item)
                case "trait":
                    # Only sealed traits are known: adding to another would break its implementers.
                    assert "Sealed" in json.dumps(value["bounds"]), path
                    for member in map(self.item, value["items"]):
                        result = self.type(member["inner"]["assoc_const"]["type"])
                        yield f"const fn f<T: {path}>() -> {result} {{ T::{member['name']} }}"
                case _:
                    raise NotImplementedError(path)
            if kind in ("struct", "enum", "type_alias"):
                yield from self.defaults(path, value["generics"])
                for block in value.get("impls", []):
                    yield from self.implementation(self.item(block)["inner"]["impl"], value)

    def reexport(self, path: str, id: int) -> str:
        """Another crate's item is that crate's to describe, but it must stay the same item."""
        match self.doc["paths"][str(id)]["kind"]:
            case "struct" if "internal" in self.doc["paths"][str(id)]["path"]:
                # It has no other public path, so lib.rs describes it by hand.
                return f"use {path};"
            case "struct" | "enum":
                return f"fn f(a: {path}) -> {self.path_in_own_crate(id)} {{ a }}"
            case "trait":
                same = f"fn g<T: {self.path_in_own_crate(id)}>() {{}} g::<T>()"
                return f"fn f<T: {path}>() {{ {same} }}"
            case "module":
                return f"use {path};"
        raise NotImplementedError(path)


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


def listed(features: list[str]) -> str:
    return ", ".join(f'feature = "{feature}"' for feature in features)


def implied_by(feature: str, table: dict[str, list[str]]) -> set[str]:
    """A feature, and all the others of its library that it turns on."""
    return {feature}.union(
        *(implied_by(other, table) for other in table[feature] if other in table)
    )


def main(checkout: Path, library: str) -> None:
    table = tomllib.loads((checkout / "crates" / library / "Cargo.toml").read_text())["features"]
    features = sorted(table)

    @functools.cache
    def facts(*enabled: str) -> list[str]:
        found = list(dict.fromkeys(Crate(checkout, library, list(enabled)).facts()))
        # Only what holds with all features is printed, so nothing else may hold with fewer.
        lost = set() if list(enabled) == features else set(found) - set(facts(*features))
        assert not lost, f"more features take these away: {lost}"
        return found

    def facts_without(feature: str) -> list[str]:
        return facts(*(other for other in features if feature not in implied_by(other, table)))

    def condition_for(fact: str) -> str:
        """The features that a fact cannot do without, and those of which it needs any one."""
        if enough := [feature for feature in features if fact in facts(feature)]:
            return f"any({listed(enough)})"
        needed = [feature for feature in features if fact not in facts_without(feature)]
        if fact in facts(*needed):
            return f"all({listed(needed)})"
        enough = [feature for feature in features if fact in facts(*needed, feature)]
        assert enough, f"cannot tell which features this needs: {fact}"
        return f"all({listed(needed)}, any({listed(enough)}))"

    groups: dict[str, list[str]] = {"all()": facts()}
    for fact in facts(*features):
        if fact not in facts():
            groups.setdefault(condition_for(fact), []).append(fact)

    print(f"// Written by record_api.py from {library} as it was released. Do not edit.")
    for condition, lines in groups.items():
        print("" if condition == "all()" else f"\n#[cfg({condition})]")
        print("const _: () = {")
        for line in lines:
            print("    { " + line.replace("& ", "&") + " }")
        print("};")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), sys.argv[2])
