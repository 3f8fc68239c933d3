"""Reading a page apart from its board: its text, buttons, dialogs and text boxes."""

from collections.abc import Sequence

from vision.geometry import Box, Pixels, frame_of
from vision.page._boxes import holds
from vision.page._buttons import find_buttons, find_headings, letter_rows
from vision.page._cards import find_cards
from vision.page._crosses import find_crosses
from vision.page._fields import find_fields, find_undrawn_fields, past_icon, typed_in
from vision.page._lines import find_lines, read_line, read_surely
from vision.page._script import ICON, in_alphabet, skeleton
from vision.page._swatch import Caption, Side, captions
from vision.page._toolbar import below_title_bar, below_toolbar, pop_ups
from vision.page._tracing import trace
from vision.page.model import Card, Layout

__all__ = [
    "ICON",
    "Caption",
    "Side",
    "captions",
    "holds",
    "in_alphabet",
    "past_icon",
    "read_layout",
    "read_line",
    "read_surely",
    "skeleton",
    "typed_in",
]

_LEAST_SIDE = 16


def read_layout(pixels: Pixels, boards: Sequence[Box] = ()) -> Layout:
    """What a window or a part of one shows. `boards` are where the game's boards are known to be."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        return Layout(frame_of(pixels))
    tracing = trace(pixels)
    lines = find_lines(tracing)
    page = below_toolbar(tracing, lines)
    content = page or below_title_bar(tracing)
    hanging = pop_ups(tracing, content, lines) if page else []
    # A page's alert hangs in the middle, and the browser's own bubbles to a side.
    alerts = [box for box in hanging if abs(box.centre[0] - content.centre[0]) < 0.05 * content.width]
    bubbles = [box for box in hanging if box not in alerts]

    def is_pages(box: Box) -> bool:
        return holds(content, box) and not any(holds(bubble.padded(2), box) for bubble in bubbles)

    lines = [line for line in lines if line.text and is_pages(line.box)]
    buttons = find_buttons(tracing, lines)
    fields = [field for field in find_fields(tracing, content, buttons, lines) if is_pages(field.box)]
    cards = find_cards(tracing, content, lines, list(filter(is_pages, find_crosses(tracing, lines))), boards)
    rows = letter_rows(lines)
    return Layout(
        content,
        has_toolbar=page is not None,
        lines=tuple(lines),
        headings=tuple(find_headings(lines, rows)),
        buttons=tuple(buttons),
        fields=tuple(fields),
        undrawn_fields=() if fields else tuple(find_undrawn_fields(tracing, content, buttons)),
        cards=(*(Card(box, is_dialog=True, cross=None) for box in alerts), *cards),
        keys="".join(line.text for row in rows for line in row),
    )
