"""The text classifier on the tenth of its examples that it was not trained on.

python -m benchmarks.meanings [WEIGHTS]
"""

import json
import statistics
import sys
import time
from pathlib import Path

from activities.learn.training.text_examples import read_examples
from activities.screen.meaning import HEADS, Classifier
from infra.inference.weights import MEANINGS

BANDS = ((0, 0.6), (0.6, 0.85), (0.85, 0.95), (0.95, 1.01))


def measure(classifier: Classifier) -> dict[str, object]:
    figures: dict[str, object] = {}
    times = []
    for head in HEADS:
        answers = []
        for example in (each for each in read_examples() if each.head == head and each.is_set_aside):
            started = time.perf_counter()
            meaning = classifier.read(example.text)[head]
            times.append(time.perf_counter() - started)
            answers.append((meaning.of(meaning.likeliest()), meaning.likeliest() == example.meaning))
        figures[f"{head}: right"] = _share([right for _, right in answers])
        for low, high in BANDS:
            band = [right for chance, right in answers if low <= chance < high]
            figures[f"{head}: right at {low} to {min(high, 1)}"] = _share(band)
    return figures | {"median_ms": round(1000 * statistics.median(times), 1)}


def _share(rights: list[bool]) -> str:
    return f"{sum(rights)} of {len(rights)}"


if __name__ == "__main__":
    print(json.dumps(measure(Classifier(Path(sys.argv[1]) if sys.argv[1:] else MEANINGS)), indent=2))
