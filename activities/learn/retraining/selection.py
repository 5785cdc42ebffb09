"""Which of the kept screens and crops of text a run learns from, and which it is judged on."""

from activities.learn.training.assets import icon_labels
from infra.inference.weights import digest
from infra.postgres.samples import SampleStore
from infra.postgres.text_crops import TextCropStore
from models.base import Record
from models.experience_samples import Sample, ScreenLabel
from models.model_versions import Network

# A screen takes about 2.5 MB of memory in training.
MAX_HARD = 400
MIN_OTHERS = 50
MAX_HELD_BACK = 200
MIN_HELD_BACK = 3  # examples; fewer would promote by luck
MAX_CROPS, MAX_HELD_BACK_CROPS = 2000, 500
MIN_CROPS, MIN_HELD_BACK_CROPS = 80, 20


class Selection(Record):
    training: list[Sample]
    held_back: list[Sample]
    training_crops: list[str] = []  # ids, so that no copy of a crop outlives it
    held_back_crops: list[str] = []

    @property
    def digest(self) -> str:
        screens = [(each.id, each.picture, each.labels) for each in (*self.training, *self.held_back)]
        return digest(repr(screens).encode())

    @property
    def digest_of_crops(self) -> str:
        return digest(repr([*self.training_crops, *self.held_back_crops]).encode())

    def of(self, network: Network) -> "Selection":
        if network == "detector":
            return self
        training, held_back = ([each for each in side if named_icons(each)] for side in (self.training, self.held_back))
        return Selection(training=training, held_back=held_back)

    def shortage(self, network: Network) -> str | None:
        """Why the network cannot be trained on these."""
        if network == "reader":
            return self._shortage_of_crops()
        noun, count = ("screens", len) if network == "detector" else ("named icons", _count_icons)
        training, held_back = count(self.training), count(self.held_back)
        if training and held_back >= MIN_HELD_BACK:
            return None
        return (
            f"Too few {noun}: {training} to train on and {held_back} held back, where 1 and {MIN_HELD_BACK} are "
            "needed. Run more tasks and `fairy learn`, or import labels."
        )

    def _shortage_of_crops(self) -> str | None:
        training, held_back = len(self.training_crops), len(self.held_back_crops)
        if training >= MIN_CROPS and held_back >= MIN_HELD_BACK_CROPS:
            return None
        return (
            f"Too few crops of text: {training} to train on and {held_back} held back, where {MIN_CROPS} and "
            f"{MIN_HELD_BACK_CROPS} are needed. `fairy learn` keeps them where OCR misreads what a UI tree says."
        )


async def select(store: SampleStore, crops: TextCropStore) -> Selection:
    """The newest hard screens, with no more of the others than would drown them."""
    labelled = await store.labelled(held_back=False)
    hard = [each for each in labelled if each.set == "hard"][:MAX_HARD]
    others = sorted((each for each in labelled if each.set != "hard"), key=lambda each: each.labelled_by != "person")
    held_back = await store.labelled(held_back=True, limit=MAX_HELD_BACK)
    return Selection(
        training=hard + others[: max(len(hard), MIN_OTHERS)],
        held_back=held_back,
        training_crops=await crops.newest(held_back=False, limit=MAX_CROPS),
        held_back_crops=await crops.newest(held_back=True, limit=MAX_HELD_BACK_CROPS),
    )


def named_icons(sample: Sample) -> list[ScreenLabel]:
    """A name that the classifier does not have cannot be taught by fine-tuning."""
    return [label for label in sample.labels if label.icon in icon_labels()]


def _count_icons(samples: list[Sample]) -> int:
    return sum(len(named_icons(sample)) for sample in samples)
