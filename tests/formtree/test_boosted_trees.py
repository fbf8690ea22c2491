import pickle
import subprocess
import sys

import lightgbm
import numpy as np
import pytest

from formtree.boosted_trees import BoostedTrees, Output

ROWS = np.random.default_rng(0).random((200, 3), np.float32)
ROWS[::7, 1] = np.nan


def trained(classes):
    settings = {"objective": "multiclass", "num_class": classes} if classes > 2 else {"objective": "binary"}
    data = lightgbm.Dataset(ROWS, (classes * ROWS[:, 0]).astype(int), feature_name=["a", "b_c", "größe"])
    return lightgbm.train(settings | {"verbosity": -1, "num_threads": 1}, data, 5)


@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize(
    "output, options",
    [
        (Output.PROBABILITY, {}),
        (Output.SCORE, {"raw_score": True}),
        (Output.CONTRIBUTIONS, {"pred_contrib": True}),
    ],
)
def test_trees_give_what_lightgbm_gives(classes, output, options):
    booster = trained(classes)
    trees = pickle.loads(pickle.dumps(BoostedTrees(booster.model_to_string())))
    assert trees.features == booster.feature_name()
    assert trees.predict(ROWS, output).tolist() == booster.predict(ROWS, **options).reshape(200, -1).tolist()


def test_rows_with_too_few_features_are_refused():
    with pytest.raises(ValueError, match="number of features"):
        BoostedTrees(trained(2).model_to_string()).predict(ROWS[:, :2])


def test_the_stages_of_a_worker_load_no_pandas_and_print_nothing():
    program = "import sys, formtree.chain.preloading as p; p.preload_stages(); print('pandas' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
