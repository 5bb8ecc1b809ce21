"""Writes documents as the tasks that Label Studio imports."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from termsift.storage.formats.writers.files import replacing_text


class Choices(NamedTuple):
    question: str
    """The name of a Choices tag whose toName is text."""
    names: Sequence[str]
    is_prediction: bool


def write_tasks(path: Path, tasks: Iterable[tuple[Mapping[str, object], Sequence[Choices]]]) -> None:
    """Each task is its data, with the text under `text`, and what was chosen for it."""
    with replacing_text(path) as file:
        file.write("[")
        for number, (data, chosen) in enumerate(tasks):
            task: dict[str, object] = {"data": data}
            for key, is_prediction in ("annotations", False), ("predictions", True):
                results = [_result(each) for each in chosen if each.is_prediction == is_prediction]
                task[key] = [{"result": results}] if results else []
            file.write("," * bool(number) + "\n" + json.dumps(task, ensure_ascii=False))
        file.write("\n]\n")


def _result(choices: Choices) -> dict[str, object]:
    return {"from_name": choices.question, "to_name": "text", "type": "choices", "value": {"choices": choices.names}}
