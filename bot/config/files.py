"""A config file as plain values, or one sentence on why it cannot be read."""

from pathlib import Path
from typing import Any

import yaml

from bot.errors import UsageError
from solver.game.limits import MOST_CONFIG_BYTES

_DEEPEST_BRACKETS = 20
# Ten times as fast, but deep nesting crashes it, so it reads only our own file.
_QUICK_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(yaml.SafeLoader):
    """Keys are text and stand once: plain YAML would let a second `solver:` wipe out the first."""

    def fetch_flow_collection_start(self, token: Any) -> None:
        # The scanner takes seconds over brackets that are thousands deep.
        if self.flow_level >= _DEEPEST_BRACKETS:
            raise RecursionError
        super().fetch_flow_collection_start(token)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = []
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"it has '{key.value}' twice", problem_mark=key.start_mark)
            seen.append(key.value)
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def packaged_settings() -> dict[str, Any]:
    # A wheel carries the file inside the package; a checkout keeps it at the top.
    inside = Path(__file__).parent.with_name("config.yaml")
    return settings_in(inside if inside.exists() else inside.parent.with_name("config.yaml"), _QUICK_LOADER)


def expanded(path: Path | str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise UsageError(f"The path {path} starts at the home of an unknown user; give it in full.") from None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_CONFIG_BYTES + 1)
    except OSError as error:
        raise UsageError(f"Cannot read the config {path} ({error.strerror}); check the path.") from error
    if len(data) > MOST_CONFIG_BYTES:
        limit = f"the size limit of {MOST_CONFIG_BYTES // 1000} kB"
        raise UsageError(f"The config {path} is over {limit}; check that it is the right file.")
    return data


def settings_in(path: Path, loader: type[Any] = _Loader) -> dict[str, Any]:
    try:
        content = yaml.load(_read(path), loader)
    except RecursionError:
        raise UsageError(f"The config {path} is nested too deeply; check its brackets.") from None
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cure = "mend it, and indent with plain spaces only"
        raise UsageError(f"The config {path} is not valid YAML{line} ({error.problem}); {cure}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"The config {path} is not readable YAML text; save it as UTF-8.") from error
    if not isinstance(content, dict | None):
        raise UsageError(f"The config {path} must hold sections such as 'solver:', not a bare value.")
    return content or {}
