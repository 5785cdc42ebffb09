"""Taking secrets out of a screen, its tree and its picture, before any of them leaves the worker."""

import html
import re
from typing import NamedTuple

from activities.recognize.images import Pixels, crop
from models.geometry import Box
from models.masking import Masker
from models.screen import Screen

_NODE = re.compile(r'<node\b(?:[^>"]|"[^"]*")*>')
_WORDS = re.compile(r'(\s(?:text|content-desc|hint)=")([^"]+)"')
_BOUNDS = re.compile(r'bounds="\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]"')
_INK = 64


class Concealed(NamedTuple):
    screen: Screen
    tree: str | None
    boxes: tuple[Box, ...]  # to paint over


def conceal(screen: Screen, tree: str | None, masker: Masker) -> Concealed:
    if not masker:
        return Concealed(screen, tree, ())
    mask, boxes = masker.as_read, []

    def mask_node(node: re.Match[str]) -> str:
        masked = _WORDS.sub(lambda words: _mask_attribute(words, masker), node[0])
        if masked != node[0] and (bounds := _BOUNDS.search(masked)):
            boxes.append(Box(*map(int, bounds.groups())))
        return masked

    tree = tree and _NODE.sub(mask_node, tree)
    lines = [line.model_copy(update={"text": mask(line.text)}) for line in screen.lines]
    boxes += [line.box for line, masked in zip(screen.lines, lines, strict=True) if line.text != masked.text]
    elements = [e.model_copy(update={"text": mask(e.text), "label": mask(e.label)}) for e in screen.elements]
    boxes += [e.box for e, masked in zip(screen.elements, elements, strict=True) if e.type == "input" and e != masked]
    masked_parts = {
        "lines": lines,
        "elements": elements,
        "address": mask(screen.address),
        "page_evidence": [mask(evidence) for evidence in screen.page_evidence],
        "items": [i.model_copy(update={"name": mask(i.name), "variant": mask(i.variant)}) for i in screen.items],
    }
    return Concealed(screen.model_copy(update=masked_parts), tree, tuple(boxes))


def paint_over(image: Pixels, boxes: tuple[Box, ...]) -> Pixels:
    if boxes:
        image = image.copy()
    for box in boxes:
        crop(image, box.grown(4))[:] = _INK
    return image


def _mask_attribute(words: re.Match[str], masker: Masker) -> str:
    text = html.unescape(words[2])
    masked = masker.as_read(text)
    return words[0] if masked == text else f'{words[1]}{html.escape(masked)}"'
