import pytest
from pydantic import ValidationError

from infra.settings import Settings
from models.model_versions import Candidate, Comparison
from models.promotion import refusal, shadow_warning


def moved(**figures):
    in_use, candidate = ({name: pair[side] for name, pair in figures.items()} for side in (0, 1))
    return Comparison(examples=10, in_use=in_use, candidate=candidate)


@pytest.mark.parametrize(
    ("held_back", "fixed", "tolerance", "why"),
    [
        (moved(f1=(0.6, 0.9)), moved(map=(0.8, 0.8), state=(0.9, 0.95)), 0, None),
        (moved(f1=(0.6, 0.6)), moved(map=(0.8, 0.9)), 0, "no better on the held-back"),
        (moved(f1=(0.6, 0.5)), moved(map=(0.8, 0.9)), 1, "no better on the held-back"),
        (moved(f1=(0.6, 0.9)), moved(map=(0.8, 0.9), state=(0.9, 0.899)), 0, "fixed set: state is 0.899"),
        (moved(f1=(0.6, 0.9)), moved(map=(0.8, 0.795)), 0.01, None),
        (moved(f1=(0.6, 0.9)), moved(map=(0.8, 0.785)), 0.01, "fixed set: map"),
    ],
)
def test_a_candidate_must_gain_on_held_back_samples_and_keep_the_fixed_set(held_back, fixed, tolerance, why):
    said = refusal(held_back, fixed, tolerance)
    assert why in said if why else said is None


@pytest.mark.parametrize(("gap", "warning"), [(0, "do not differ"), (0.002, None), (0.4, "by 40%")])
def test_weights_that_keep_to_their_shadow_or_run_from_it_are_warned_of(gap, warning):
    said = shadow_warning(Candidate(network="icons", digest="d", samples=1, steps=1, decay=0.99, shadow_gap=gap))
    assert warning in said if warning else said is None


@pytest.mark.parametrize("setting", ["full_ema_decay", "quick_ema_decay"])
@pytest.mark.parametrize("decay", [0.979, 0.2, 1])
def test_a_decay_is_never_below_its_floor_nor_one(setting, decay):
    with pytest.raises(ValidationError, match=setting):
        Settings(**{setting: decay})
