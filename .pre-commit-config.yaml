# `pre-commit install` runs the static checks before each commit, and the tests before each push.
default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: local
    hooks:
      - id: static-checks
        name: ruff, mypy and import-linter
        entry: python scripts/check.py lint types imports
        language: system
        pass_filenames: false
        stages: [pre-commit]
      - id: tests
        name: pytest
        entry: python scripts/check.py tests
        language: system
        pass_filenames: false
        stages: [pre-push]
