#!/usr/bin/env python3
"""Usage: record_api.py CHECKOUT LIBRARY

Prints Rust that compiles only while LIBRARY has the public API that it has in CHECKOUT: each path,
signature, trait implementation, variant and constant, with no more features than it needs there.

It reads rustdoc's JSON, which is unstable, so use the Rust version that .ci/install/rust.sh pins.
An item of a kind that it does not know stops it, and is never passed over.
"""

import json
import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any

# Rustdoc lists these with the other automatic traits, but stable Rust cannot name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin"}
# Our users reach these crates through `digest`.
REEXPORTS = {"crypto_common": "digest::common", "typenum": "digest::typenum"}
# Rustdoc gives a constant argument as it is spelled, with no path.
CONSTANTS = {"DEFAULT_DS": "0x1F"}


class Crate:
    """One library's rustdoc, for one set of features."""

    def __init__(self, checkout: Path, library: str, features: list[str]) -> None:
        subprocess.run(
            ["cargo", "rustdoc", "--quiet", "--package", library, "--no-default-features"]
            + ["--features", ",".join(features), "--", "-Zunstable-options", "--output-format=json"],
            cwd=checkout,
            env=os.environ | {"RUSTC_BOOTSTRAP": "1", "CARGO_TARGET_DIR": "target/api"},
            check=True,
        )
        self.name = library.replace("-", "_")
        self.doc = json.loads((checkout / f"target/api/doc/{self.name}.json").read_text())
        self.exports = list(self.walk(self.item(self.doc["root"]), self.name))
        self.self_type = ""
        self.elided = ""

    def item(self, id: int) -> Json:
        return self.doc["index"][str(id)]

    def walk(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        """Each public path under a module, and the item that it names."""
        for item in map(self.item, module["inner"]["module"]["items"]):
            if "module" in item["inner"]:
                yield from self.walk(item, f"{prefix}::{item['name']}")
            elif use := item["inner"].get("use"):
                assert not use["is_glob"], use
                yield f"{prefix}::{use['name']}", use["id"]
            else:
                yield f"{prefix}::{item['name']}", item["id"]

    def public_path(self, id: int) -> str:
        for path, exported in self.exports:
            if exported == id:
                return path
        # Rustdoc gives the path of the definition, which goes through private modules.
        crate, *modules, name = self.doc["paths"][str(id)]["path"]
        if crate in ("core", "alloc", "std"):
            return f"std::{modules[0]}::{name}"
        return f"{REEXPORTS.get(crate, crate.removesuffix('_core'))}::{name}"

    def path(self, path: Json, more: list[str] | None = None) -> str:
        args = path["args"]["angle_bracketed"] if path["args"] else {"args": [], "constraints": []}
        parts = [self.type(arg) for arg in args["args"]]
        parts += [f"{c['name']} = {self.type(c['binding']['equality'])}" for c in args["constraints"]]
        return self.public_path(path["id"]) + angled(parts + (more or []))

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
                return f"<{self.type(value['self_type'])} as {trait}>::{value['name']}"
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
        parameters = ", ".join(f"{name}: {type}" for name, type in zip(names, types))
        call = f"{path}{'::' * bool(given)}{angled(given)}({', '.join(names)})"
        const = "const " * function["header"]["is_const"]
        return f"{const}fn f{angled(declared)}({parameters}){result}{where} {{ {call} }}"

    def implementation(self, block: Json) -> Iterator[str]:
        if block["blanket_impl"] or block["is_negative"]:
            return
        self.self_type = own = self.type(block["for"])
        declared, _, where = self.generics(block["generics"])
        members = [self.item(id) for id in block["items"]]
        if block["trait"]:
            if self.public_path(block["trait"]["id"]).split("::")[-1] in UNSTABLE_TRAITS:
                return
            types = [(m["name"], m["inner"]["assoc_type"]) for m in members if "assoc_type" in m["inner"]]
            trait = self.path(block["trait"], [f"{name} = {self.type(t['type'])}" for name, t in types])
            yield f"fn f{angled(declared)}(a: {own}) -> impl {trait}{where} {{ a }}"
            return
        for member in members:
            path = f"<{own}>::{member['name']}"
            if constant := member["inner"].get("assoc_const"):
                yield f"const fn f{angled(declared)}() -> {self.type(constant['type'])} {{ {path} }}"
            else:
                yield self.function(path, member["inner"]["function"], block["generics"])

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
            if str(id) not in self.doc["index"]:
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
                case "type_alias":
                    declared, given, _ = self.generics(value["generics"])
                    target = self.type(value["type"])
                    yield f"fn f{angled(declared)}(a: {path}{angled(given)}) -> {target} {{ a }}"
                case "struct":
                    assert not value["kind"].get("plain", {}).get("fields"), "a public field"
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
            for block in value.get("impls", []):
                yield from self.implementation(self.item(block)["inner"]["impl"])

    def reexport(self, path: str, id: int) -> str:
        """Another crate's item is that crate's to describe, but it must stay the same item."""
        if self.doc["paths"][str(id)]["kind"] in ("struct", "enum"):
            origin = self.doc["paths"][str(id)]["path"]
            return f"fn f(a: {path}) -> {origin[0]}::{origin[-1]} {{ a }}"
        return f"use {path};"


def angled(parts: list[str]) -> str:
    return f"<{', '.join(parts)}>" if parts else ""


def main(checkout: Path, library: str) -> None:
    manifest = tomllib.loads((checkout / "crates" / library / "Cargo.toml").read_text())
    features = sorted(manifest["features"])

    def facts(enabled: list[str]) -> list[str]:
        return list(dict.fromkeys(Crate(checkout, library, enabled).facts()))

    always, with_one = facts([]), {feature: facts([feature]) for feature in features}
    groups: dict[str, list[str]] = {"all()": always}
    for fact in facts(features):
        if fact not in always:
            enough = [feature for feature in features if fact in with_one[feature]]
            names = ", ".join(f'feature = "{feature}"' for feature in enough or features)
            groups.setdefault(f"{'any' if enough else 'all'}({names})", []).append(fact)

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
