"""Label Studio's formats: the labelling config, tasks with pre-labels, and its JSON export."""

import math
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from models.errors import InputError
from models.experience_samples import MAX_LABELS, Labelling, LabelType, Sample, ScreenLabel
from models.geometry import Box

Json = dict[str, Any]

_LABELS = "\n".join(f'    <Label value="{name}"/>' for name in get_args(LabelType))
CONFIG = f"""<View>
  <RectangleLabels name="type" toName="image" canRotate="false">
{_LABELS}
  </RectangleLabels>
  <Image name="image" value="$image" zoom="true" maxWidth="480px"/>
  <Choices name="state" toName="image" perRegion="true" showInline="true">
    <Choice value="on"/>
    <Choice value="off"/>
  </Choices>
  <TextArea name="icon" toName="image" perRegion="true" editable="true" maxSubmissions="1" placeholder="Icon name"/>
</View>
"""
LOCAL_FILES = "/data/local-files/?d="  # how Label Studio addresses a file under its document root


class _Value(BaseModel):
    """A box in percent of the picture, turned clockwise about its top left corner."""

    model_config = ConfigDict(allow_inf_nan=False)

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0
    rectanglelabels: list[LabelType] = []
    choices: list[str] = []
    text: list[str] = []


class _Result(BaseModel):
    id: str = ""  # shared by a box and what is said about it
    value: _Value = _Value()


class _Annotation(BaseModel):
    result: list[_Result]
    was_cancelled: bool = False
    ground_truth: bool = False
    updated_at: str = ""


class _Data(BaseModel):
    sample: str = Field(pattern=r"^\w{1,64}$")


class ExportedTask(BaseModel):
    data: _Data
    annotations: list[_Annotation] = []

    def labelling(self, width: int, height: int) -> Labelling | None:
        """Of the ground truth, else of the latest annotation. None if it was skipped or never looked at."""
        given = [annotation for annotation in self.annotations if not annotation.was_cancelled]
        if not given:
            return None
        results = max(given, key=lambda annotation: (annotation.ground_truth, annotation.updated_at)).result
        states = {result.id: result.value.choices == ["on"] for result in results if result.value.choices}
        icons = {result.id: result.value.text[0].strip() for result in results if result.value.text}
        try:
            labels = [
                ScreenLabel(
                    type=result.value.rectanglelabels[0],
                    box=_in_pixels(result.value, width, height),
                    checked=states.get(result.id),
                    icon=icons.get(result.id) or None,
                )
                for result in results
                if result.value.rectanglelabels
            ]
            return Labelling(labels=[label for label in labels if label.box.area])
        except (ValueError, OverflowError):
            problem = f"an icon's meaning is not a few plain words, or there are over {MAX_LABELS} boxes or a vast one"
            raise InputError(f"In sample {self.data.sample[:40]!r} {problem}: correct it.") from None


def read_export(document: bytes, name: str) -> list[ExportedTask]:
    try:
        return TypeAdapter(list[ExportedTask]).validate_json(document)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))
        raise InputError(f"{name} cannot be imported ({cause}): export from Label Studio as JSON.") from None


def as_task(sample: Sample, image_url: str) -> Json:
    data = {"image": image_url, "sample": sample.id, "set": sample.set, "app": sample.app}
    results = [result for place, label in enumerate(sample.labels) for result in _results(sample, label, f"r{place}")]
    return {"data": data, "predictions": [{"model_version": f"fairy-{sample.labelled_by}", "result": results}]}


def _results(sample: Sample, label: ScreenLabel, region: str) -> list[Json]:
    box, across, down = label.box, 100 / sample.width, 100 / sample.height
    place = {"x": box.left * across, "y": box.top * down, "width": box.width * across, "height": box.height * down}
    state = None if label.checked is None else "on" if label.checked else "off"
    said = [
        ("type", "rectanglelabels", "rectanglelabels", label.type),
        ("state", "choices", "choices", state),
        ("icon", "textarea", "text", label.icon),
    ]
    return [
        {
            "id": region,
            "from_name": control,
            "to_name": "image",
            "type": kind,
            "original_width": sample.width,
            "original_height": sample.height,
            "image_rotation": 0,
            "value": {**place, "rotation": 0, field: [value]},
        }
        for control, kind, field, value in said
        if value
    ]


def _in_pixels(value: _Value, width: int, height: int) -> Box:
    """The upright box round it, cut to the picture."""
    cos, sin = math.cos(math.radians(value.rotation)), math.sin(math.radians(value.rotation))
    corners = [(x, y) for x in (0, value.width * width / 100) for y in (0, value.height * height / 100)]
    xs = [round(value.x * width / 100 + x * cos - y * sin) for x, y in corners]
    ys = [round(value.y * height / 100 + x * sin + y * cos) for x, y in corners]
    return Box(min(xs), min(ys), max(xs), max(ys)).intersection(Box(0, 0, width, height))
