import pytest

pytest.importorskip("scipy")
np = pytest.importorskip("numpy")

from affect_rules.induction.losses import Target, Weights, losses_of  # noqa: E402

THRESHOLDS = np.full(3, 0.3)
# Two emotions that the corpus labels, one that it does not, and valence. The last row is neutral.
GOLD = np.array([[1, 0, np.nan, -1], [0, 1, np.nan, 1], [1, 1, np.nan, 0], [0, 0, np.nan, 0]])


def loss_of(weights, scores):
    (loss,) = losses_of([Target(slice(0, 4), GOLD, False, weights)], scores, THRESHOLDS)
    return loss


@pytest.mark.parametrize("weights", [Weights(2, 0, 0), Weights(0, 2, 0), Weights(0, 0, 2)])
def test_a_gradient_is_the_slope_of_its_loss(weights):
    scores, direction = np.random.default_rng(0).uniform(0, 0.6, (2, 4, 5))
    loss, gradient = loss_of(weights, scores), np.zeros((4, 5))
    before = loss.loss(scores, gradient)
    slope = (loss.loss(scores + 1e-7 * direction) - before) / 1e-7
    assert slope == pytest.approx((gradient * direction).sum(), rel=1e-3)


def test_only_the_verdicts_need_a_score_above_its_threshold():
    right = np.column_stack([np.nan_to_num(GOLD[:, :3]), np.zeros((4, 2))])
    verdicts, ranking = loss_of(Weights(0, 1, 0), right), loss_of(Weights(0, 0, 1), right)
    assert verdicts.loss(right * 0.8) < 0.1 < 2 < verdicts.loss(right * 0.15)
    assert ranking.loss(right * 0.15) < ranking.loss(right * 0) < ranking.loss(0.15 - right * 0.15)
