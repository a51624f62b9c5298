import json
import shutil

import av
import click
import pytest
from click.testing import CliRunner

from metric_lectures.cli import main
from metric_lectures.cli.messages import warn
from metric_lectures.cli.options import lecture_options
from metric_lectures.jobs.cache_key import chapter_keys
from metric_lectures.make.branding import check_branding
from metric_lectures.model.lecture import Lecture
from metric_lectures.narration.voices.choosing import VoiceChoice, prepare_voice

ROWS = "patient,label,score,beds\nAda,1,0.9,2\nBen,0,0.7,1\nCyd,1,0.6,3\nDee,0,0.2,1\n"
TITLE = "#1 {n} $x_y$ & co"


@pytest.fixture
def scores(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "secret-ward.csv"
    path.write_text(ROWS)
    return path


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def edition_of(*arguments):
    command = click.command()(lecture_options("data")(lambda edition, settings: edition))
    return command.main([str(argument) for argument in arguments], standalone_mode=False)


def identity(edition, cache):
    voice = prepare_voice(VoiceChoice("none"), edition.catalogue(), cache, print)
    return edition.default_folder, chapter_keys(edition, voice)["sweep"]


def test_data_are_known_by_content_and_never_by_name(scores, tmp_path):
    renamed, changed = tmp_path / "other.csv", tmp_path / "changed.csv"
    renamed.write_text(ROWS.replace("Ada", "Eve"))
    changed.write_text(ROWS.replace("0.9", "0.8"))
    variants = [
        ["your-data"],
        ["--data", scores],
        ["--data", changed],
        ["--data", scores, "--threshold", "0"],
        ["--data", scores, "--lower-is-positive"],
        ["--data", scores, "--positive-name", "ill"],
        ["--data", scores, "--where", "patient!=Ada"],
        ["--data", scores, "--where", "patient!=Ben"],
        ["--data", scores, "--count", "beds"],
    ]
    identities = [identity(edition_of(*variant), tmp_path) for variant in variants]
    folders, keys = zip(*identities, strict=True)
    assert len(set(folders)) == len(set(keys)) == len(variants)
    assert folders[0].as_posix() == "media/your-data/en-1080p"
    assert identity(edition_of("--data", renamed), tmp_path) == identities[1]


def test_only_the_example_is_credited(scores):
    assert "Wolberg" in edition_of("your-data").catalogue().text(("lecture", "credit"))
    assert not edition_of("--data", scores).catalogue().has(("lecture", "credit"))


def test_a_title_is_not_a_template():
    title = edition_of("--title", "{n} [남/여]").catalogue().title
    assert title == "{n} [남/여]"


def test_words_that_the_fonts_cannot_draw_are_warned_of(scores, capsys):
    check_branding(edition_of("--data", scores, "--title", "Fine 강의", "--positive-name", "ill 🤒"), warn)
    (warning,) = [line for line in capsys.readouterr().err.splitlines() if "cannot draw" in line]
    assert "'🤒' in the positive class's name" in warning


def test_a_copied_lecture_takes_its_data_from_its_defaults(scores, tmp_path):
    folder = shutil.copytree(Lecture.find("your-data").folder, tmp_path / "mine")
    shutil.move(scores, folder / "ward.csv")
    with (folder / "lecture.toml").open("a") as manifest:
        manifest.write('\n[defaults]\ndata = "ward.csv"\npositive = 0\nthreshold = 0.65\n')
    at = edition_of(folder).data.assessment.at
    assert (at.threshold, at.tp, at.fp) == (0.65, 1, 1)
    assert edition_of(folder).data.rows.positive == "0"


@pytest.mark.parametrize("where", ['"patient!=Ada"', '["patient!=Ada"]'])
def test_defaults_choose_and_count_rows(scores, tmp_path, where):
    folder = shutil.copytree(Lecture.find("your-data").folder, tmp_path / "mine")
    with (folder / "lecture.toml").open("a") as manifest:
        manifest.write(f'\n[defaults]\ndata = "../{scores.name}"\nwhere = {where}\ncount = "beds"\n')
    assert edition_of(folder).data.rows.scores.tolist() == [0.7, 0.6, 0.6, 0.6, 0.2]
    assert edition_of(folder, "--where", "patient!=Cyd").data.rows.scores.tolist() == [0.9, 0.9, 0.7, 0.2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--data", "missing.csv"], "missing.csv"),
        (["--data", "secret-ward.csv", "--score", "patient"], "Ada"),
        (["metrics", "--data", "secret-ward.csv"], "Name your-data instead"),
        (["--max-fpr", "0"], "--max-fpr is for a lecture about a score file"),
        (["your-data", "--label", "x"], "Add --data"),
        (["your-data", "--where", "x=1"], "Add --data"),
        (["--count", "x"], "--count is for a lecture about a score file"),
        (["your-data", "--unit", "x" * 17], "1 to 16 characters"),
    ],
)
def test_mistakes_are_refused_before_anything_is_made(scores, arguments, message):
    result = run("render", *arguments)
    assert result.exit_code != 0
    assert message in result.stderr
    assert list(scores.parent.iterdir()) == [scores]


def test_scores_too_large_for_an_axis_are_refused(scores):
    scores.write_text(ROWS.replace("0.9", "1.7e308"))
    assert "cannot be drawn" in run("script", "--data", scores).stderr


@pytest.mark.slow
def test_check_is_clean_on_long_names_and_tiny_scores(scores, two_hills):
    names = ["{n} <b> " + "negative " * 12, "#1 $x_y$"]
    rows = (
        f"{names[int(label)]},{score * 1e-9}\n" for label, score in zip(*two_hills(40, 2000, 1), strict=True)
    )
    scores.write_text("label,score\n" + "".join(rows))
    goals = ["--cost-fn", "50", "--max-fpr", "0.1%", "--threshold", "1e-9"]
    result = run("check", "--data", scores, "--positive", names[1], "--lang", "ko", *goals)
    assert result.exit_code == 0, result.output


@pytest.mark.slow
def test_a_render_has_the_title_and_nothing_else_from_the_file(scores, tmp_path):
    skips = ["--skip", "sweep", "--skip", "curves", "--skip", "operating-point", "--skip", "calibration"]
    result = run(
        "render", "--data", scores, "--title", TITLE, "--voice", "none", "--quality", "draft", *skips
    )
    assert result.exit_code == 0, result.output
    (video,) = tmp_path.glob("media/your-data/*/lecture.mp4")
    with av.open(video) as container:
        assert container.metadata["title"] == TITLE
    assert json.loads(video.with_name("timeline.json").read_text("utf-8"))["title"] == TITLE
    for file in (tmp_path / "media").rglob("*"):
        content = file.read_bytes() if file.is_file() else b""
        for secret in (b"secret-ward", b"patient", b"Wolberg"):
            assert secret not in content + bytes(file.relative_to(tmp_path))
