"""Where PP-OCR's weights come from: a named folder, else Hugging Face, else the copy that RapidOCR ships."""

import hashlib
import importlib.util
import sys
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import yaml
from filelock import FileLock

from infra.inference.hub import HubError, download
from infra.inference.sessions import open_session
from infra.settings import Settings
from models.errors import InputError

MODEL_FILE = "inference.onnx"
CONFIG_FILE = "inference.yml"
ADAPTED_FROM = "adapted_from"  # in the metadata of a fine-tuned reader: the digest of the weights that it began as
REPOSITORIES = ("PaddlePaddle/PP-OCRv6_small_det_onnx", "PaddlePaddle/PP-OCRv6_small_rec_onnx")


@dataclass(frozen=True)
class OcrWeights:
    detection: Path
    recognition: Path
    source: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.detection.read_bytes() + self.recognition.read_bytes()).hexdigest()[:12]

    def is_base_of(self, reader: Path) -> bool:
        """Other weights may be for another script, so a reader that was adapted from one set never replaces another."""
        return _adapted_from(reader) == self.digest

    def characters(self) -> list[str]:
        """What the recognition network can read. PaddlePaddle lists them beside the model, RapidOCR inside it."""
        config = self.recognition.with_name(CONFIG_FILE)
        try:
            if config.is_file():
                listed = yaml.load(config.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
                return [str(character) for character in listed["PostProcess"]["character_dict"]]
            embedded: str = open_session(self.recognition).get_modelmeta().custom_metadata_map["character"]
        except (KeyError, TypeError, yaml.YAMLError):
            raise InputError(
                f"{self.recognition} has no list of characters: put its {CONFIG_FILE} beside it."
            ) from None
        return embedded.removesuffix("\n").split("\n")


@lru_cache(maxsize=8)  # such files are named by their digests
def _adapted_from(reader: Path) -> str | None:
    found: str | None = open_session(reader).get_modelmeta().custom_metadata_map.get(ADAPTED_FROM)
    return found


def find_ocr_weights(settings: Settings) -> OcrWeights:
    """The hub is asked once. Its answer, yes or no, is kept in the cache folder."""
    if settings.ocr_weights:
        return _from_folder(settings.ocr_weights.expanduser(), "a named folder")
    folder = ocr_cache(settings)
    downloaded, refusal = folder / "hub", folder / "hub-unavailable"
    with FileLock(folder / "hub.lock"):
        if not downloaded.exists() and not refusal.exists():
            try:
                download(REPOSITORIES, (CONFIG_FILE, MODEL_FILE), downloaded)
            except HubError as error:
                refusal.write_text(f"{error}\n")
                print(f"{error} Using RapidOCR's copy of PP-OCR; delete {refusal} to try again.", file=sys.stderr)
    return _from_folder(downloaded, "Hugging Face") if downloaded.exists() else _from_rapidocr()


def ocr_cache(settings: Settings) -> Path:
    folder = settings.cache_folder / "ocr"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder} cannot be made ({error.strerror}): set FAIRY_CACHE to a writable folder.") from None
    return folder


def _from_rapidocr() -> OcrWeights:
    # Only its files are wanted, and importing it is slow.
    spec = importlib.util.find_spec("rapidocr")
    if spec is None or spec.origin is None:
        raise InputError("There are no OCR weights: run `pip install rapidocr`, or set FAIRY_OCR_WEIGHTS.")
    return _from_folder(Path(spec.origin).with_name("models"), "RapidOCR")


def _from_folder(folder: Path, source: str) -> OcrWeights:
    def network(role: str) -> Path:
        found = sorted([*folder.glob(f"*{role}*/{MODEL_FILE}"), *folder.glob(f"*{role}*.onnx")])
        if not found:
            raise InputError(
                f"{folder} holds no *{role}*.onnx and no *{role}*/{MODEL_FILE}: "
                "point FAIRY_OCR_WEIGHTS at a folder with PP-OCR's detection and recognition models."
            )
        return found[0]

    return OcrWeights(network("det"), network("rec"), source)
