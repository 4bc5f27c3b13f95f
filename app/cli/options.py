"""Options that several commands share. Each narrows the `Project` that the command is given."""

import click


def _narrow(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value and option.name:
        context.obj = context.obj.using(**{option.name: value})


to = click.option(
    "--to",
    metavar="LANG",
    type=str.lower,
    expose_value=False,
    callback=_narrow,
    help="The target language, in a project with several.",
)
termbase = click.option(
    "--termbase",
    metavar="NAME",
    expose_value=False,
    callback=_narrow,
    help="A client's own decisions, on top of the project's.",
)
prefer = click.option(
    "--prefer",
    metavar="QUERY",
    expose_value=False,
    callback=_narrow,
    help="Favour the usage of the papers that match a field query.",
)
