"""Which controls belong with a line of text: those of its own row, card, form or section, and never a neighbour's."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise

from models.geometry import Box
from models.screen import Layout, TextLine
from models.surroundings import STATUS_BAR, same_row

CLEARLY = 1.3  # times as large as another gap or distance
OTHER_TYPE = 1.14  # times as high and as wide, for letters of another size
WIDEST_GAP = 3  # lines of blank space inside one group
FARTHEST_ABOVE = 0.2  # of the screen's height


def belongs(control: Box, anchor: TextLine, alike: list[Box], layout: Layout) -> bool:
    """`alike` are all the controls that could be meant, this one included."""
    frames = _frames(layout)
    shared = _smallest(frames, anchor.box, control) or Box(0, 0, layout.width, layout.height)
    if not _Walls(layout, frames, shared, anchor, control, alike).let_through():
        return False
    inside = [box for box in alike if shared.holds(box.centre)]
    if len(inside) == 1 and _is_repeated(shared, frames):
        return True
    return _Spacing(layout, shared, anchor, control, inside).joins()


def group_of(control: Box, alike: list[Box], layout: Layout) -> list[TextLine]:
    """The lines that a control belongs with, in reading order."""
    around = (line for line in _texts(layout, alike) if line.box.gap(control).y < layout.height / 3)
    return [line for line in around if belongs(control, line, alike, layout)]


@dataclass(frozen=True)
class _Walls:
    """What frames and dividers say."""

    layout: Layout
    frames: list[Box]
    shared: Box  # the smallest frame round both
    anchor: TextLine
    control: Box
    alike: list[Box]

    def let_through(self) -> bool:
        anchors, controls = self._own(self.anchor.box, self.control), self._own(self.control, self.anchor.box)
        beside = [line for line in _texts(self.layout, self.alike) if controls and controls.holds(line.box.centre)]
        if not (anchors or beside) or (same_row(self.anchor.box, self.control) and not beside):
            return True
        if anchors and any(anchors.holds(box.centre) for box in self.alike):
            return False
        if sum(self.shared.holds(box.centre) for box in self.alike) == 1 < len(self.alike) and self._is_a_card:
            return True
        if _heads(self.anchor, self.control, _texts(self.layout, self.alike)):
            return True
        if anchors is None:  # a caption over a card, or a row that has no frame since it cannot be tapped
            return not any(_same_type(self.anchor, line) and _aligned(self.anchor.box, line.box) for line in beside)
        return not beside and (self._is_a_card or not _is_repeated(anchors, self.frames))

    @property
    def _is_a_card(self) -> bool:
        return _is_repeated(self.shared, self.frames)

    def _own(self, box: Box, other: Box) -> Box | None:
        """The largest frame round the one that leaves out the other."""
        own, others = box.centre, other.centre
        apart = (f for f in self.frames if f.holds(own) and not f.holds(others))
        return max((f for f in apart if f.area > 1.5 * box.area), key=lambda frame: frame.area, default=None)


@dataclass(frozen=True)
class _Spacing:
    """Where no frame parts them: what rows, blank space and repetition say."""

    layout: Layout
    frame: Box
    anchor: TextLine
    control: Box
    alike: list[Box]

    def joins(self) -> bool:
        anchor = self.anchor.box
        if level := sorted(box for box in self.alike if _level(box, anchor)):
            return self.control == self._in_its_row(level)
        if not self._column.holds(self.control.centre) or self._is_another_columns:
            return False
        above = max((box for box in self._twins if box.centre.y < anchor.centre.y), key=_y, default=None)
        below = min((box for box in self._twins if box.centre.y > anchor.centre.y), key=_y, default=None)
        fitting = [box for box in (above, below) if box and self._may_own(box)]
        if above and below and len(fitting) == 2:
            fitting = self._either(above, below)
        return any(same_row(self.control, box) for box in fitting)

    def _in_its_row(self, level: list[Box]) -> Box | None:
        """Of several in a row, each follows its text, unless the row starts with one."""
        if len(level) == 1:
            return level[0]
        follows = any(same_row(x.box, level[0]) and x.box.centre.x < level[0].left for x in self._all_texts)
        left = self.anchor.box.left
        return next((b for b in (level if follows else level[::-1]) if (b.centre.x > left) == follows), None)

    @cached_property
    def _all_texts(self) -> list[TextLine]:
        return [line for line in _texts(self.layout, self.alike) if self.frame.holds(line.box.centre)]

    @cached_property
    def _column(self) -> Box:
        """The anchor's, if controls stand side by side as in a grid."""
        steps = [b.centre.x - a.centre.x for a, b in pairwise(sorted(self.alike, key=lambda b: b.centre.x))]
        is_grid = any(a != b and same_row(a, b) for a in self.alike for b in self.alike)
        count = max(1, round(self.frame.width / max(1, *steps))) if is_grid else 1
        width = self.frame.width / count
        left = self.frame.left + (self.anchor.box.centre.x - self.frame.left) // width * width
        return self.frame._replace(left=round(left), right=round(left + width))

    @property
    def _is_another_columns(self) -> bool:
        """The control stands under a name that is level with the anchor."""
        names = (x for x in self._lines if x != self.anchor and same_row(x.box, self.anchor.box) and _is_a_name(x))
        return not _aligned(self.anchor.box, self.control) and any(
            _same_type(x, self.anchor) and _aligned(x.box, self.control) for x in names
        )

    @cached_property
    def _lines(self) -> list[TextLine]:
        return [line for line in self._all_texts if self._column.holds(line.box.centre)]

    @cached_property
    def _twins(self) -> list[Box]:
        return sorted((box for box in self.alike if self._column.holds(box.centre)), key=_y)

    @cached_property
    def _rows(self) -> list[Box]:
        """Bands with blank space between them."""
        controls = (e for e in self.layout.elements if e.type in ("input", "button", "icon") and not e.covered)
        # The detector's field with text may be a whole row. A blank one, field or picture, is no blank space.
        small = (e.box for e in controls if e.type != "input" or e.seen_by != "vision" or not e.text)
        boxes = [*(x.box for x in self._lines), *self._twins, *(b for b in small if self._column.holds(b.centre))]
        rows: list[Box] = []
        for box in sorted(boxes, key=lambda box: box.top):
            if rows and same_row(rows[-1], box):
                rows[-1] = rows[-1].union(box)
            else:
                rows.append(box)
        return rows

    def _row(self, box: Box) -> int:
        return min(range(len(self._rows)), key=lambda i: (self._rows[i].gap(box).y, abs(_y(self._rows[i]) - _y(box))))

    def _gaps(self, one: Box, other: Box) -> list[int]:
        """From the top down. A few pixels are added, so that tight lines do not differ by a large factor."""
        first, last = sorted((self._row(one), self._row(other)))
        return [a.gap(b).y + self.anchor.box.height // 3 for a, b in pairwise(self._rows[first : last + 1])]

    def _may_own(self, control: Box) -> bool:
        anchor, gaps = self.anchor.box, self._gaps(self.anchor.box, control)
        if not gaps:
            return True
        if _heads(self.anchor, control, self._lines) and not self._starts_with_a_control:
            return True
        if max(gaps) > WIDEST_GAP * anchor.height or self._holds_its_place(control):
            return False
        mates = [x for x in self._lines if _level(control, x.box) and _aligned(x.box, anchor)]
        if any(_same_type(x, self.anchor) and _is_a_name(x) == _is_a_name(self.anchor) for x in mates):
            return self._is_set_apart(control) and self._recurs(control) is True
        beyond = self._gap_beyond(control)
        if _y(control) < _y(anchor):  # a control seldom comes before its name, so that needs a sign
            is_closer = all(CLEARLY * gaps[0] < gap for gap in beyond) and (bool(beyond) or gaps[0] < anchor.height)
            # From afar, as over a card's picture, one gap says too little: the control may end the card before.
            is_closer = is_closer and control.gap(anchor).y < FARTHEST_ABOVE * self.layout.height
            if not (is_closer or (self._starts_with_a_control and self._recurs(control))):
                return False
        elif self._starts_with_a_control and any(CLEARLY * gap < gaps[-1] for gap in beyond):
            return False
        return not self._passes_a_name(control) and (self._is_set_apart(control) or self._recurs(control) is not False)

    @cached_property
    def _starts_with_a_control(self) -> bool:
        """And ends with a line like the anchor."""
        like = [x.box for x in self._lines if _same_type(x, self.anchor) and _aligned(x.box, self.anchor.box)]
        return bool(like) and _y(self._twins[0]) < _y(like[0]) and _y(self._twins[-1]) < _y(like[-1])

    def _holds_its_place(self, control: Box) -> bool:
        """The anchor's own row says something, such as "Sold out", where other rows have the control."""
        is_in_a_row = any(_level(control, x.box) for x in self._lines)
        level = (x for x in self._lines if x != self.anchor and same_row(x.box, self.anchor.box) and _is_a_name(x))
        return is_in_a_row and any(x.box.gap(control).x == 0 for x in level)

    def _passes_a_name(self, control: Box) -> bool:
        """On the way to the control, a wider gap comes before a line like the anchor."""
        first, last = sorted((self._row(self.anchor.box), self._row(control)))
        gaps = self._gaps(self.anchor.box, control)
        is_down = _y(control) > _y(self.anchor.box)
        inner = gaps[:-1] if is_down else gaps[1:]
        starts = (self._rows[first + 1 + i] for i, gap in enumerate(gaps) if inner and gap > 1.5 * min(inner))
        named = (x for row in starts for x in self._lines if row.holds(x.box.centre) and _is_a_name(x))
        return last - first > 1 and any(not _is_smaller(x, self.anchor) for x in named)

    def _gap_beyond(self, control: Box) -> list[int]:
        """On the control's far side; none at the end of the list."""
        beyond = self._row(control) + (1 if _y(control) > _y(self.anchor.box) else -1)
        return self._gaps(control, self._rows[beyond]) if 0 <= beyond < len(self._rows) else []

    def _is_set_apart(self, control: Box) -> bool:
        """Between each two controls there is a gap that is clearly wider than those from here to the control."""
        parting = [max(self._gaps(a, b), default=0) for a, b in pairwise(self._twins)]
        return bool(parting) and min(parting) > CLEARLY * max(self._gaps(self.anchor.box, control))

    def _recurs(self, control: Box) -> bool | None:
        """Whether each other control has a like line about as far from it. None if no other's would be in view."""
        shift, answers = _y(self.anchor.box) - _y(control), []
        like = [x.box for x in self._lines if _same_type(x, self.anchor) and _aligned(x.box, self.anchor.box)]
        like = [box for box in like if not any(_level(twin, box) for twin in self._twins)]
        for twin in (twin for twin in self._twins if not same_row(twin, control)):
            there = _y(twin) + shift
            passes_another = any(min(there, _y(twin)) < _y(other) < max(there, _y(twin)) for other in self._twins)
            if there < self.frame.bottom - self.anchor.box.height:
                slack = max(self.anchor.box.height / 2, abs(shift) / 4)
                answers.append(not passes_another and any(abs(_y(box) - there) < slack for box in like))
        return sum(answers) >= 0.6 * len(answers) if answers else None

    def _either(self, above: Box, below: Box) -> list[Box]:
        """The anchor lies between two. If nothing tells which is its own, it has both, and the step stops."""
        up, down = (max(self._gaps(self.anchor.box, box), default=0) for box in (above, below))
        if _heads(self.anchor, below, self._lines) and down < CLEARLY * up:
            return [below]
        if max(up, down) > CLEARLY * min(up, down):
            return [above if up < down else below]
        after_last = [x for x in self._lines if x.box.top > self._twins[-1].bottom and _is_a_name(x)]
        return [above, below] if after_last and self._recurs(above) else [below]


def _frames(layout: Layout) -> list[Box]:
    # The detector's rows are placed too loosely.
    rows = (e.box for e in layout.elements if e.type == "list_item" and e.seen_by != "vision" and not e.covered)
    frames = [*layout.groups, *rows]
    overlay = layout.overlay
    return [overlay, *(f for f in frames if f.share_inside(overlay) > 0.9)] if overlay else frames


def _smallest(frames: list[Box], *boxes: Box) -> Box | None:
    both, centres = reduce(Box.union, boxes), [box.centre for box in boxes]
    around = (f for f in frames if all(map(f.holds, centres)) and both.share_inside(f) > 0.7)
    return min(around, key=lambda frame: frame.area, default=None)


def _is_repeated(frame: Box, frames: list[Box]) -> bool:
    """One of several of about a size, as rows and cards are."""
    others = (other for other in frames if other.intersection(frame).area < 0.1 * min(frame.area, other.area))
    return any(abs(o.width - frame.width) < 0.1 * frame.width and 0.6 < o.height / frame.height < 1.7 for o in others)


def _texts(layout: Layout, controls: list[Box]) -> list[TextLine]:
    """The lines on show that are not the controls' own."""
    boxes = tuple(line.box for line in layout.lines)
    return [layout.lines[place] for place in _free(boxes, tuple(controls), layout.overlay, layout.height)]


@lru_cache(maxsize=16)  # each of a list's look-alike controls asks the same
def _free(lines: tuple[Box, ...], controls: tuple[Box, ...], overlay: Box | None, height: int) -> list[int]:
    centres = enumerate(line.centre for line in lines)
    shown = ((i, at) for i, at in centres if at.y > STATUS_BAR * height and (overlay is None or overlay.holds(at)))
    return [place for place, at in shown if not any(box.holds(at) for box in controls)]


def _heads(heading: TextLine, control: Box, lines: list[TextLine]) -> bool:
    """A line by itself in a type of its own heads all that follows, up to the next such line."""
    under = [x for x in lines if x.box.top >= _y(heading.box) and _y(x.box) < control.bottom]
    is_alone = not any(x != heading and same_row(x.box, heading.box) for x in lines)
    kinds = {(_is_smaller(x, heading), _is_smaller(heading, x)) for x in under if _is_a_name(x)}
    return is_alone and _y(control) > heading.box.bottom and len(kinds) == 1 and kinds != {(False, False)}


def _is_smaller(one: TextLine, other: TextLine) -> bool:
    """A line's height depends on its letters, so their width must agree."""
    if _wraps(one) or _wraps(other):
        return OTHER_TYPE**2 * _pitch(one) * one.box.height < _pitch(other) * other.box.height
    return OTHER_TYPE * one.box.height < other.box.height and OTHER_TYPE * _pitch(one) < _pitch(other)


def _wraps(line: TextLine) -> bool:
    """A tree gives a paragraph as one line, and then only the area of each letter tells its type."""
    return len(line.text) > 20 and line.box.height > 5 * _pitch(line)


def _same_type(one: TextLine, other: TextLine) -> bool:
    return not (_is_smaller(one, other) or _is_smaller(other, one))


def _pitch(line: TextLine) -> float:
    return line.box.width / max(1, sum(1 if letter < "\u2e80" else 2 for letter in line.text))


def _is_a_name(line: TextLine) -> bool:
    return sum(map(str.isalpha, line.text)) > max(1, sum(map(str.isdigit, line.text)))


def _aligned(one: Box, other: Box) -> bool:
    return min(abs(one.left - other.left), abs(one.centre.x - other.centre.x)) < min(one.height, other.height)


def _level(control: Box, line: Box) -> bool:
    """A button beside two lines reaches into both."""
    return min(control.bottom, line.bottom) - max(control.top, line.top) > 0.3 * min(control.height, line.height)


def _y(box: Box) -> int:
    return box.centre.y
