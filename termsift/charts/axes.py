"""The edges of a plot. Each function takes the room that it needs from a box, and gives back the rest."""

import math
from collections.abc import Sequence

from termsift.charts.canvas import Box, Canvas
from termsift.charts.lettering import LINE, SIZE, elided, name_lines, one_line, width_of, wrapped
from termsift.charts.scales import Scale

GAP = 6
_SLANT = 40
_MOST_LINES, _SMALLER = 4, SIZE - 2
_WIDTH_OF_A_DATE = 6 * SIZE


def title_below(canvas: Canvas, box: Box, title: str, left: float) -> Box:
    if not title:
        return box
    canvas.text((left + box.right) / 2, box.bottom - LINE / 2, elided(title, box.right - left), "middle")
    return box._replace(bottom=box.bottom - LINE - 2)


def title_beside(canvas: Canvas, box: Box, title: str) -> Box:
    lines = wrapped(title, box.height - 2 * LINE, 2)
    for at, line in enumerate(lines):
        canvas.turned_text(box.left + (at + 0.5) * LINE, box.centre[1] - LINE, line, "middle", 90)
    return box._replace(left=box.left + len(lines) * LINE + GAP * bool(lines))


def room_for_ticks(scale: Scale) -> float:
    return max((width_of(text) for _, text in scale.ticks), default=0) + GAP


def ticks_beside(canvas: Canvas, plot: Box, scale: Scale) -> None:
    last = math.inf
    for value, text in scale.ticks:
        y = scale(value)
        if value or not scale.log:
            canvas.line([(plot.left, y), (plot.right, y)], canvas.colours.line)
        if last - y >= SIZE:
            canvas.text(plot.left - GAP, y, text, "end", canvas.colours.muted)
            last = y


def ticks_below(canvas: Canvas, plot: Box, scale: Scale) -> None:
    """A tick that would run into the one before is left out."""
    free_from = -math.inf
    for value, text in scale.ticks:
        x, half = scale(value), width_of(text) / 2
        if x - half >= free_from:
            if value or not scale.log:
                canvas.line([(x, plot.top), (x, plot.bottom)], canvas.colours.line)
            canvas.text(x, plot.bottom + GAP + SIZE / 2, text, "middle", canvas.colours.muted)
            free_from = x + half + GAP


def room_for_names(names: Sequence[str], box: Box) -> float:
    return min(max((width_of(one_line(name[:200])) for name in names), default=0), 0.4 * box.width) + GAP


def names_beside(canvas: Canvas, plot: Box, names: Sequence[str], room: float) -> None:
    slot = plot.height / max(len(names), 1)
    size = min(max(slot - 1, 0.7 * SIZE), SIZE)
    if slot < 2 * SIZE + 4 and any(width_of(one_line(name[:200]), size) > room - GAP + 0.01 for name in names):
        size = min(size, _SMALLER)
    for at in range(0, len(names), math.ceil(size / slot)):
        lines = name_lines(names[at], room - GAP + 0.01, min(max(int((slot - 2) / (size + 1)), 1), _MOST_LINES), size)
        for row, line in enumerate(lines):
            y = plot.top + (at + 0.5) * slot + (row - (len(lines) - 1) / 2) * (size + 1)
            canvas.text(plot.left - GAP, y, line, "end", size=size)


def names_above(canvas: Canvas, box: Box, names: Sequence[str]) -> Box:
    """As many as there is room for. Long ones would each span several columns, so then there is none."""
    slot, free_from = box.width / max(len(names), 1), 0.0
    lines = [one_line(name[:200]) for name in names]
    if any(width_of(line) > max(slot - GAP, _WIDTH_OF_A_DATE) for line in lines):
        return box
    for at, line in enumerate(lines):
        x, half = box.left + (at + 0.5) * slot, width_of(line) / 2
        if x - half >= free_from and x + half <= box.right + GAP:
            canvas.text(x, box.top + SIZE / 2, line, "middle")
            free_from = x + half + GAP
    return box._replace(top=box.top + LINE)


def names_below(canvas: Canvas, box: Box, names: Sequence[str], are_ordered: bool) -> Box:
    """Level if they fit in a few lines. If not, names in order, such as months, are thinned, and others are slanted."""
    slot = box.width / max(len(names), 1)
    widest = max((width_of(one_line(name[:200])) for name in names), default=0)
    needed = min(widest, box.width / 4)
    every = math.ceil((needed + 2 * GAP) / slot) if are_ordered else 1
    most = 2 if are_ordered or box.height < 16 * LINE else _MOST_LINES
    level = {at: wrapped(names[at], every * slot - GAP, most) for at in range(0, len(names), every)}
    if are_ordered or not any(line.endswith("…") for lines in level.values() for line in lines):
        top = box.bottom - max(map(len, level.values()), default=0) * (SIZE + 2)
        for at, lines in level.items():
            if at and every > 1 and (len(names) - at - 0.5 + every) * slot < 1.5 * needed:
                continue  # moved in from the edge, it would run into the one before
            for row, line in enumerate(lines):
                x = min(box.left + (at + 0.5) * slot, box.right + GAP - width_of(line) / 2)
                canvas.text(x, top + (row + 0.5) * (SIZE + 2), line, "middle")
    else:
        rise, run = math.sin(math.radians(_SLANT)), math.cos(math.radians(_SLANT))
        room = min(widest, 0.35 * box.height / rise)
        top = box.bottom - room * rise - SIZE
        for at in range(0, len(names), math.ceil(SIZE / rise / slot)):
            x = box.left + (at + 0.5) * slot
            canvas.turned_text(x, top + GAP, "".join(name_lines(names[at], min(room, x / run), 1)), "end", _SLANT)
    return box._replace(bottom=top - GAP + 2)
