"""Describes what programs may rely on, as a set of facts. An addition adds facts, and a removal loses some.

To pin a release, run this with that release installed: `python tests/api/surface.py > tests/api/released.txt`.
"""

import dataclasses
import enum
import functools
import importlib
import inspect
import pkgutil
import sys
import tempfile
import typing

import click

import termclue
from termclue.app.cli.main import main
from termclue.app.web.application import create_app


def facts():
    """Every fact about the Python names, the commands and the REST API."""
    with tempfile.TemporaryDirectory() as folder:
        project = termclue.Project(folder)
        document = create_app(project).openapi()
    return {*python_facts(project), *command_facts(main, "termclue"), *api_facts(document)}


def python_facts(project):
    """The exported names, and every type of termclue's that their annotations lead to."""
    yield from (f"python exports {name}" for name in termclue.__all__)
    waiting, seen = [type(project.review), *(getattr(termclue, name) for name in termclue.__all__)], set()
    while waiting:
        if (thing := waiting.pop()) in seen:
            continue
        seen.add(thing)
        if inspect.isclass(thing):
            yield from class_facts(thing)
            waiting += [found for member in (thing, *methods(thing).values()) for found in own_types(member)]
        elif inspect.isfunction(thing):
            yield from signature_facts(thing.__name__, thing)


def is_own(thing):
    return str(getattr(thing, "__module__", "")).startswith("termclue")


def methods(cls):
    members = {name: getattr(member, "fget", member) for name, member in inspect.getmembers(cls)}
    own = {name: member for name, member in members.items() if is_own(member)}
    return {name: member for name, member in own.items() if inspect.isroutine(member) and name[0] != "_"}


@functools.cache
def every_class():
    """By name, for the annotations that are imported only for type checking."""
    names = [module.name for module in pkgutil.walk_packages(termclue.app.__path__, "termclue.app.")]
    modules = map(importlib.import_module, names)
    return {name: value for module in modules for name, value in vars(module).items() if inspect.isclass(value)}


def own_types(annotated):
    """The results and errors among the annotations. The engine room, such as a `Store`, is no result."""
    local = every_class() | vars(sys.modules[annotated.__module__]) | vars(termclue)
    hints = typing.get_type_hints(annotated, localns=local)
    waiting = [hint for name, hint in hints.items() if inspect.isclass(annotated) or name == "return"]
    while waiting:
        hint = waiting.pop()
        waiting += typing.get_args(hint)

        if inspect.isclass(hint) and is_own(hint) and (dataclasses.is_dataclass(hint) or issubclass(hint, enum.Enum)):
            yield hint


def class_facts(cls):
    name = f"python {cls.__name__}"
    yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-1] if issubclass(cls, Exception))
    if issubclass(cls, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in cls)
        return
    if dataclasses.is_dataclass(cls) or cls is termclue.Project:
        yield from signature_facts(cls.__name__, cls)
    for member, function in methods(cls).items():
        if isinstance(inspect.getattr_static(cls, member), property):
            yield f"{name}.{member} is an attribute"
        else:
            yield from signature_facts(f"{cls.__name__}.{member}", function)


def signature_facts(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [each.name for each in parameters if each.default is each.empty and each.kind is not each.VAR_KEYWORD]
    yield f"python {name}() requires {', '.join(required) or 'nothing'}"
    for position, parameter in enumerate(parameters):
        yield f"python {name}() takes {parameter.name}"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"python {name}() takes {parameter.name} at {position}"
        if parameter.default is None or type(parameter.default) in (str, int, float, bool, tuple):
            yield f"python {name}() defaults {parameter.name} to {parameter.default!r}"


def command_facts(command, path):
    yield f"command {path}"
    for parameter in command.params:
        spellings = parameter.opts + parameter.secondary_opts
        for spelling in spellings if isinstance(parameter, click.Option) else [parameter.name.upper()]:
            yield f"command {path} {spelling}"
            yield from (f"command {path} {spelling} {choice}" for choice in getattr(parameter.type, "choices", ()))
            if not parameter.required:
                yield f"command {path} {spelling} is optional"
            if parameter.multiple or parameter.nargs < 0:
                yield f"command {path} {spelling} repeats"
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_facts(command.get_command(context, name), f"{path} {name}")


def api_facts(document):
    schemas = document["components"]["schemas"]
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            name = f"api {method.upper()} {path}"
            yield f"{name} is {operation['operationId']}"
            for parameter in operation.get("parameters", ()):
                place = f"{name} {parameter['in']} {parameter['name']}"
                yield from schema_facts(place, parameter["schema"], schemas)
                if not parameter.get("required"):
                    yield f"{place} is optional"
            bodies = {"takes": operation.get("requestBody", {})}
            bodies |= {f"gives {code}": each for code, each in operation["responses"].items() if code < "300"}
            for role, body in bodies.items():
                for media, content in body.get("content", {}).items():
                    yield from schema_facts(f"{name} {role} {media} $", content.get("schema", {}), schemas)


def schema_facts(place, schema, schemas, inside=()):
    if reference := schema.get("$ref"):
        if reference not in inside:
            yield from schema_facts(place, schemas[reference.rpartition("/")[2]], schemas, (*inside, reference))
        return
    if "type" in schema:
        yield f"{place}: {schema['type']}"
    yield from (f"{place} = {value}" for value in schema.get("enum", ()))
    for option in schema.get("anyOf", ()):
        yield from schema_facts(place, option, schemas, inside)
    for name, part in schema.get("properties", {}).items():
        yield from schema_facts(f"{place}.{name}", part, schemas, inside)
    for part in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(part, dict):
            yield from schema_facts(f"{place}[]", part, schemas, inside)


if __name__ == "__main__":
    print("\n".join(sorted(facts())))
