"""A folder that extends a lecture, and holds only what differs."""

import shutil

import pytest

from metric_lectures.jobs.cache_key import chapter_keys
from metric_lectures.jobs.settings import Settings
from metric_lectures.make.quiz import pose_quiz
from metric_lectures.model.edition import Edition
from metric_lectures.model.layers import reporting_fallbacks_to
from metric_lectures.model.lecture import Lecture
from metric_lectures.options.edition_warnings import stray_warnings, translation_warnings
from metric_lectures.options.request import resolve
from metric_lectures.options.table import RenderOptions, offered
from metric_lectures.stage.context import ChapterContext
from metric_lectures.support.errors import LectureError

MINE = '[[chapters]]\nid = "{}"\nfile = "mine.py"\n{}\n'


@pytest.fixture
def extend(tiny, tmp_path):
    def extend(manifest="", base="../tiny", **files):
        (folder := tmp_path / "mine").mkdir(exist_ok=True)
        shutil.copy(tiny / "second.py", folder / "mine.py")
        (folder / "lecture.toml").write_text(f'version = 1\nextends = "{base}"\n{manifest}')
        for name, text in files.items():
            (file := folder / f"{name.replace('_', '/')}.toml").parent.mkdir(exist_ok=True)
            file.write_text(f"version = 1\n{text}")
        return Lecture.load(folder)

    return extend


def said(lecture, lang="en", **values):
    heard = []
    with reporting_fallbacks_to(heard.append):
        wording = lecture.catalogue(lang).wording("first", "hello", values)
    return " ".join(wording.sentences), " ".join(heard)


def test_own_chapters_take_their_places_in_the_order_written(extend):
    places = {"a": 'after = "first"', "b": 'after = "first"', "c": "", "d": 'before = "first"', "second": ""}
    lecture = extend("".join(MINE.format(*each) for each in places.items()))
    stems = " ".join(chapter.stem for chapter in lecture.chapters)
    assert stems == "01-d 02-first 03-a 04-b 05-second 06-c"
    assert lecture.chapter("second").file.name == "mine.py"
    assert not lecture.catalogue("en").has(("chapters", "second"))


@pytest.mark.parametrize(
    ("manifest", "base", "message"),
    [
        ("", "metric", "no lecture 'metric'. Choose from: metrics"),
        ("", ".", "leads back to itself"),
        (MINE.format("a", 'after = "third"'), "../tiny", "no chapter 'third'. Choose from: first, second"),
        (MINE.format("a", 'after = "first"\nbefore = "second"'), "../tiny", "Keep only one"),
        ('episode = ["third"]', "../tiny", "episode: There is no chapter 'third'"),
        ("portrait = true", "../tiny", "portrait follows the lecture that it extends"),
    ],
)
def test_a_mistake_in_the_manifest_is_named(extend, manifest, base, message):
    with pytest.raises(LectureError, match=message):
        extend(manifest, base)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_only_a_reworded_chapter_has_a_new_key(extend, lang):
    words = 'lecture.title = "Mine"\nchapters.roc.title = "Curves"\nchapters.mine.title = "More"'
    lecture = extend(MINE.format("mine", 'after = "roc"'), "metrics", en=words)
    ours, mine = (chapter_keys(Edition(each, lang), None) for each in (Lecture.find("metrics"), lecture))
    assert [id_ for id_ in mine if mine[id_] != ours.get(id_)] == ["roc", "mine"][lang == "ko" :]


def test_a_line_whose_key_has_gone_is_named(extend):
    edition = Edition(
        extend(en='chapters.first.say.helo = "Hi."\nlecture.titel = "T"\nlecture.credit = "Me"')
    )
    [warning] = stray_warnings(edition)
    assert warning.endswith("in 'tiny', so they are skipped: chapters.first.say.helo, lecture.titel.")
    assert edition.catalogue().text(("lecture", "credit")) == "Me"


@pytest.mark.parametrize(
    ("line", "auc", "problem"),
    [
        ("It is {auc}, as on page 12.", 0.84, None),
        ("One area, and F1 too.", 0.84, None),
        ("It is 0.84.", 0.84, None),
        ("It is 0,84.", 0.84, None),
        ("Twenty-one pairs.", 21, None),
        ("It is 0.84.", 0.9, "typed numbers (0.84) and leaves out {auc}, which is now 0.90"),
        ("Ten of them.", 12, "typed numbers (Ten) and leaves out {auc}, which is now 12"),
        ("It is {area}.", 0.84, "uses {area}, but the scene gives: auc"),
    ],
)
def test_a_reworded_line_is_never_spoken_with_the_wrong_number(extend, tiny, line, auc, problem):
    text, heard = said(extend(en=f'chapters.first.say.hello = "{line}"'), auc=auc)
    if problem:
        assert text == said(Lecture.load(tiny), auc=auc)[0]
        assert "mine/en.toml: chapters.first.say.hello" in heard
        assert problem in heard
    else:
        assert (text, heard) == (line.format(auc=auc), "")


@pytest.mark.parametrize("extends", [True, False])
def test_a_partial_translation_falls_back_line_by_line_and_borrows_marks(extend, tiny, extends):
    english = tiny / "en.toml"
    english.write_text(english.read_text().replace("is {auc}", "is {@value}{auc}") + "[voice]\nspeed = 2\n")
    spanish = 'chapters.first.say.hello = "El AUC es {auc}."'
    if not extends:
        (tiny / "es.toml").write_text(f"version = 1\n{spanish}")
    edition = Edition(extend(es=spanish) if extends else Lecture.load(tiny), "es")
    catalogue = edition.catalogue()
    hello = catalogue.wording("first", "hello", {"auc": 0.84})
    assert (hello.sentences, list(hello.marks)) == (("El AUC es 0.84.",), ["value"])
    assert catalogue.wording("second", "answer", {}).sentences == ("It is the sigmoid.",)
    assert (catalogue.title, catalogue.voice.speed) == ("A tiny lecture", 1)
    [warning] = translation_warnings(edition)
    assert "es.toml lacks 2 of 3 spoken beats and 6 of 6 other texts, so those come from en.toml" in warning


def test_a_translation_that_a_rewording_has_left_behind_is_named(extend):
    lecture = extend(base="metrics", en='chapters.matrix.say.decode = "Read them backwards."')
    [warning] = translation_warnings(Edition(lecture, "ko"))
    assert warning.endswith("still has the old words: chapters.matrix.say.decode.")


def test_an_episode_is_told_as_in_the_whole_lecture_but_describes_only_itself(extend, tiny):
    words = tiny / "en.toml"
    text = words.read_text().replace("[chapters.first]", 'goals = ["Areas", "{?second}S"]\n[chapters.first]')
    words.write_text(text.replace("That is quite", "{?second}That is quite"))
    episode = Edition(extend('episode = ["first"]'))
    assert chapter_keys(episode, None) == {"first": chapter_keys(Edition(Lecture.load(tiny)), None)["first"]}
    assert episode.catalogue().table["lecture"]["goals"] == ["Areas"]


def test_its_quiz_adds_to_the_lectures_and_rewords_it(extend):
    own = """
        questions.lower.ask = "What cannot happen?"
        [questions.mine]
        ask = "Why?"
        see = "roc/auc"
        right = { text = "Because.", why = "So." }
        wrong.no = { text = "No.", why = "Not so." }
    """
    [ours], [mine] = (
        pose_quiz(Edition(x)) for x in (Lecture.find("metrics"), extend("", "metrics", quiz_en=own))
    )
    assert [each.text for each in mine.questions if each not in ours.questions] == [
        "What cannot happen?",
        "Why?",
    ]
    assert (len(mine.questions), mine.exercises) == (len(ours.questions) + 1, ours.exercises)


def test_new_makes_a_folder_whose_suggestions_all_work(cli, tmp_path):
    assert cli("new", "mine", "--extends", "metrics").exit_code == 0
    (tmp_path / "mine/mine.py").touch()
    for file in (tmp_path / "mine").glob("*.toml"):
        lines = [line for line in file.read_text().splitlines() if not line.startswith("# Only")]
        file.write_text("\n".join(line.removeprefix("# ") for line in lines))
    edition = Edition(Lecture.load(tmp_path / "mine"))
    assert (edition.lecture.own_chapters, stray_warnings(edition)) == (("mine",), [])
    assert edition.catalogue().table == Lecture.find("metrics").catalogue("en").table


def test_its_title_holds_for_every_kind_of_data(extend, tiny):
    with (tiny / "en.toml").open("a") as words:
        words.write('[when.probabilities.lecture]\ntitle = "Ours"\nsummary = "Added"')
    about = extend(en='lecture.title = "Mine"').catalogue("en").for_data(["probabilities"]).table["lecture"]
    assert about == {"title": "Mine", "summary": "Added"}


def test_its_own_cut_is_its_usual_edition(extend):
    lecture = extend('[defaults]\nskip = ["second"]')
    names = [Edition(lecture, skipped=ids).default_folder.name for ids in (("second",), ("first",), ())]
    assert names == ["en-1080p", "en-1080p-without-first", "en-1080p-whole"]


@pytest.mark.usefixtures("in_process")
def test_check_names_a_mistyped_condition_and_accepts_a_partial_translation(extend, cli):
    english = 'chapters.second.say.answer = ["Yes.", "{?frist}As before."]'
    lecture = extend(en=english, es='chapters.second.say.answer = "Es la sigmoide."')
    faults = [line for line in cli("check", lecture.folder).stdout.splitlines() if "[" in line]
    assert faults == ["en: en.toml [malformed] the condition {?frist} names no chapter"]


@pytest.fixture
def example(tmp_path):
    (path := tmp_path / "bolts.csv").write_text("label,load\n0,1\n0,2\n1,4\n0,7\n1,8\n1,9")
    return path


def resolved(lecture, **given):
    heard = []
    edition, _ = resolve(
        str(lecture.folder), offered(RenderOptions), given, Settings(warn=heard.append), print
    )
    return edition.catalogue(), heard


def test_options_name_an_example_over_the_folders_own_words(extend, example):
    lecture = extend(
        base="metrics", en='[story]\nunit = "lb"\nnouns = { condition = "heavy", case = "bolt" }'
    )
    catalogue, _ = resolved(lecture, example=example, unit="kN", positive_name="cracked")
    assert (catalogue.story.unit, catalogue.nouns["condition"], catalogue.nouns["case"]) == (
        "kN",
        "cracked",
        "bolt",
    )


def test_a_partial_translation_keeps_the_nouns_of_the_lines_that_it_borrows(extend, example):
    lecture = extend(base="metrics", es='chapters.opening.say.ship = "¿Lo comprarías?"')
    catalogue, _ = resolved(lecture, example=example, lang="es")
    assert catalogue.label("people", "hidden_heading", {}) == "The hidden variable: a second measurement"


def test_our_stories_leave_a_replaced_chapter_alone_without_a_warning(extend, example):
    lecture = extend(MINE.format("people", ""), "metrics", en='chapters.people.say.meet = "Mine."')
    for given in ({"story": "spam"}, {"example": example}):
        catalogue, heard = resolved(lecture, **given)
        assert (catalogue.wording("people", "meet", {}).sentences, heard) == (("Mine.",), [])


def test_manims_own_command_follows_inherited_defaults_or_says_that_it_cannot(extend, example, tmp_path):
    base = extend(
        '[defaults]\nstory = "spam"\ntheme = "navy.toml"', "metrics", navy='colors.background = "navy"'
    )
    (folder := tmp_path / "week").mkdir()
    file, manifest = shutil.copy(base.folder / "mine.py", folder / "mine.py"), folder / "lecture.toml"
    manifest.write_text(f'version = 1\nextends = "../mine"\n{MINE.format("mine", "")}')
    context = ChapterContext.for_file(file)
    assert (context.catalogue.nouns["case"], context.theme.file.name) == ("mail", "navy.toml")
    manifest.write_text(f'{manifest.read_text()}[defaults]\nexample = "../bolts.csv"')
    with pytest.raises(LectureError, match=r"bolts\.csv.*--chapter mine"):
        ChapterContext.for_file(file)
