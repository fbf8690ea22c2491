import json

import pytest
from PIL import Image

from formtree.errors import SetupError
from model_training.data.labelled import Truth
from model_training.datasets import read_dataset
from model_training.evaluation.metrics import field_texts


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def word(text, x, y):
    return {"text": text, "box": [x, y, x + 40, y + 10]}


def entity(number, label, words, linking=()):
    return {"id": number, "label": label, "words": words, "linking": linking, "box": words[0]["box"]}


FORM = [
    entity(0, "question", [word("Ship", 10, 10), word("to", 55, 10)], [[0, 7]]),
    entity(7, "answer", [word("Main", 100, 10), word("Springfield", 100, 22), word("St", 145, 10)], [[0, 7]]),
    entity(8, "other", [word("", 10, 90)], [[0, 8]]),
]
FIELD = [("Ship to", "Main St Springfield")]


def fields(labelled):
    return list(field_texts(labelled.page, labelled.structure).values())


def rows(labelled):
    def text(cell):
        words = () if cell is None else labelled.structure.entities[cell].words
        return " ".join(labelled.page.words[index].text for index in words)

    return [(row.kind, *map(text, row.cells)) for table in labelled.structure.tables for row in table.rows]


def test_funsd(tmp_path):
    write(tmp_path / "annotations" / "a.json", {"form": FORM})
    (tmp_path / "images").mkdir()
    Image.new("L", (200, 100)).save(tmp_path / "images" / "a.png")
    (page,) = read_dataset(tmp_path)
    assert fields(page) == FIELD
    assert page.image.name == "a.png"
    assert page.page.words[0].box == pytest.approx((0.05, 0.1, 0.25, 0.2))
    assert page.page.lines[0].text == "Ship to Main St", "lines must not give the entities away"


def test_xfund(tmp_path):
    document = {"id": "a", "document": FORM, "img": {"fname": "a.jpg", "width": 200, "height": 100}}
    (page,) = read_dataset(write(tmp_path / "de.val.json", {"documents": [document]}))
    assert fields(page) == FIELD
    assert Truth.HIERARCHY not in page.truth


def test_ec_funsd(tmp_path):
    words = [
        word("Date", 10, 10) | {"id": 0},
        word("today", 55, 10) | {"id": 1},
        word("p1", 10, 80) | {"id": 2},
    ]
    source = {
        "img": {"fname": "images/a.png", "width": 200, "height": 100},
        "document": [{"words": words}],
        "label_entities": [
            {"entity_id": 0, "label": "question", "word_idx": [0]},
            {"entity_id": 1, "label": "answer", "word_idx": [1]},
        ],
        "label_linkings": [[0, 1]],
    }
    write(tmp_path / "jsons" / "a.json", source)
    (page,) = read_dataset(write(tmp_path / "data.val.txt", "a.json\n"))
    assert fields(page) == [("Date", "today")]
    assert [one.label for one in page.structure.entities] == ["question", "answer", "other"]


def test_cord(tmp_path):
    def span(category, group, y, *words):
        corners = [axis + corner for corner in "1234" for axis in "xy"]
        quads = [
            {
                "text": text,
                "quad": dict(zip(corners, [x, y, x + 30, y, x + 30, y + 10, x, y + 10], strict=True)),
            }
            for text, x in words
        ]
        return {"category": category, "group_id": group, "sub_group_id": 0, "words": quads}

    spans = [
        span("menu.price", 1, 10, ("9.000", 150)),
        span("menu.nm", 1, 10, ("Iced", 10), ("tea", 45)),
        span("menu.sub_nm", 1, 25, ("lemon", 20)),
        span("total.total_price", 2, 60, ("TOTAL", 10), ("Rp", 115), ("9.000", 150)),
    ]
    write(tmp_path / "a.json", {"meta": {"image_size": {"width": 200, "height": 100}}, "valid_line": spans})
    (page,) = read_dataset(tmp_path)
    assert rows(page) == [("item", "Iced tea", "9.000"), ("detail", "lemon", "")]
    assert fields(page) == [("TOTAL", "Rp 9.000")]


def test_cord_r_words_and_rows_are_rebuilt_from_characters(tmp_path):
    document, entities = [], []
    for number, (label, text) in enumerate(
        [("nm", "Iced tea"), ("price", "90"), ("nm", "Bun"), ("price", "50")]
    ):
        x, y = number % 2 * 150, number // 2 * 20
        characters = [
            {"id": 10 * number + at, "text": letter, "box": [x + 8 * at, y, x + 8 * at + 8, y + 10]}
            for at, letter in enumerate(text)
        ]
        document.append({"id": number, "words": characters})
        ids = [character["id"] for character in characters]
        entities.append({"entity_id": number, "label": f"menu.{label}", "word_idx": ids})
    source = {"img": {"width": 200, "height": 100}, "document": document, "label_entities": entities}
    write(tmp_path / "jsons" / "a.json", source)
    (page,) = read_dataset(write(tmp_path / "data.train.txt", "images/a.png jsons/a.json\n"))
    assert rows(page) == [("item", "Iced tea", "90"), ("item", "Bun", "50")]


@pytest.mark.parametrize("wrap", [lambda listed: listed, lambda listed: {"form": listed}])
def test_srfund(tmp_path, wrap):
    form = [
        entity(0, "question", [word("Item", 10, 10)], [[0, 2]]),
        entity(1, "question", [word("Price", 150, 10)], [[1, 3]]),
        entity(2, "answer", [word("Green", 10, 30), word("tea", 10, 42)], [[0, 2]]),
        entity(3, "answer", [word("4.00", 150, 30)], [[1, 3]]),
    ]
    form = [one | {"lines": [{"words": [each]} for each in one["words"]]} for one in form]
    table = {"entity_ids": [0, 1, 2, 3], "item_value_ids": {"0": [3, 2]}}
    write(tmp_path / "item_table_info.json", {"de_val_0.jpg": wrap([table])})
    names = ["de_val_0.jpg", "de_train_0.jpg"]
    path = write(tmp_path / "instance_annotation" / "de.json", dict.fromkeys(names, wrap(form)))
    (page,) = read_dataset(path)
    assert rows(page) == [("item", "Green tea", "4.00")]
    assert [column.heading for column in page.structure.tables[0].columns] == [0, 1]
    assert [one.name for one in read_dataset(path, "train")] == ["de_train_0"]


@pytest.mark.parametrize(
    ("name", "cause"), [("missing", "no data set"), ("empty", "no annotated page"), ("odd.json", "documents")]
)
def test_what_is_no_data_set_is_refused_with_its_cause(tmp_path, name, cause):
    (tmp_path / "empty").mkdir()
    write(tmp_path / "odd.json", {})
    with pytest.raises(SetupError, match=cause):
        read_dataset(tmp_path / name)
