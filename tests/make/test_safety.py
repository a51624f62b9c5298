"""Renders that are stopped, crash or run out of room, with real processes."""

import os
import resource
import shutil
import signal
import time

import psutil
import pytest

from metric_lectures.model.timeline import Timeline

STALL = """        import os, pathlib, subprocess, time
        if "STALL" in os.environ:
            if "SPEAKING" in os.environ:
                subprocess.Popen(["sleep", "300"])
            pathlib.Path(os.environ["STALL"]).symlink_to(str(os.getpid()))
            time.sleep(300)
        self.keyframe("area")"""

# A shell's background job ignores Ctrl-C, and the program would inherit that from the test run.
IN_A_TERMINAL = {
    "start_new_session": True,
    "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
}
# Python runs these as it starts. Each presses Ctrl-C at one moment.
WHILE_IMPORTING = """sys.addaudithook(
    lambda event, about: event == "import" and about[0] == "click" and os.killpg(0, signal.SIGINT)
)"""
WHILE_A_WORKER_STARTS = """if "-P" in sys.orig_argv:
    os.kill(os.getpid(), signal.SIGINT)
    os.kill(os.getppid(), signal.SIGINT)"""


def wait_until(condition):
    deadline = time.monotonic() + 120  # Only against hanging. A stalled worker would sleep for longer.
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("jobs", "stop", "status", "message"),
    [
        ("2", lambda parent, worker: os.killpg(parent, signal.SIGINT), 130, "Stopped."),
        ("1", lambda parent, worker: os.kill(parent, signal.SIGKILL), -9, ""),
        (
            "1",
            lambda parent, worker: os.kill(worker, signal.SIGKILL),
            1,
            "Chapter 'first' failed. Its worker",
        ),
    ],
    ids=["ctrl-c", "parent killed", "worker killed"],
)
def test_a_stopped_render_loses_nothing_and_resumes(desk, tmp_path, jobs, stop, status, message):
    before, stalled = desk.outputs(), tmp_path / "stalled"
    desk.edit("tiny/first.py", '        self.keyframe("area")', STALL)
    desk.edit("tiny/en.toml", "It is the sigmoid.", "It is the sigmoid, which is shaped like an S.")
    # A worker ends the speech program that it has started, unless it is itself the one to be killed.
    speaking = {"SPEAKING": "1"} if status != 1 else {}
    parent = desk.start("--jobs", jobs, env={"STALL": str(stalled), **speaking}, **IN_A_TERMINAL)
    try:
        wait_until(lambda: stalled.is_symlink() and len(list(desk.cache.glob("chapters/*.json"))) == 3)
        family = psutil.Process(parent.pid).children(recursive=True)
        assert len(family) == int(jobs) + len(speaking)
        stop(parent.pid, int(stalled.readlink().name))
        wait_until(lambda: all(map(is_gone, family)))
        stderr = parent.communicate(timeout=120)[1]
    except BaseException:
        os.killpg(parent.pid, signal.SIGKILL)
        raise
    assert parent.returncode == status
    assert message in stderr and "Traceback" not in stderr
    assert desk.outputs() == before
    assert desk.rebuilt() == ["first"]
    assert not list(desk.folder.rglob("*.part"))


@pytest.mark.parametrize("moment", [WHILE_IMPORTING, WHILE_A_WORKER_STARTS], ids=["imports", "worker"])
def test_ctrl_c_during_start_up_shows_no_traceback(desk, tmp_path, moment):
    (tmp_path / "sitecustomize.py").write_text(f"import os, signal, sys\n{moment}")
    done = desk.run("--force", env={"PYTHONPATH": str(tmp_path)}, **IN_A_TERMINAL)
    assert done.returncode == 130
    assert "Traceback" not in done.stderr


def room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_running_out_of_room_while_drawing_loses_nothing(desk):
    before = desk.outputs()
    desk.edit("tiny/first.py", "size=80", "size=90")
    done = desk.run(preexec_fn=room_for(5000), env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1
    assert "File too large" in done.stderr and "Traceback" not in done.stderr
    assert desk.outputs() == before
    assert not list(desk.folder.rglob("*.part"))


def test_running_out_of_room_while_joining_loses_nothing(desk):
    whole = desk.outputs()
    desk.rebuilt("--skip", "first")
    before = desk.outputs()
    done = desk.run(preexec_fn=room_for(len(whole["lecture.mp4"]) - 1), env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1
    assert "File too large" in done.stderr and "Traceback" not in done.stderr
    assert desk.outputs() == before
    assert desk.rebuilt() == []
    assert desk.outputs() == whole


def test_two_renders_share_a_cold_cache(desk, check_delivery):
    shutil.rmtree(desk.cache)
    folders = [desk.folder / "one", desk.folder / "two"]
    for process in [desk.start("--out", folder) for folder in folders]:
        stderr = process.communicate(timeout=300)[1]
        assert process.returncode == 0, stderr
    expected = Timeline.read(desk.out / "timeline.json")
    for folder in folders:
        assert Timeline.read(folder / "timeline.json") == expected
        check_delivery(folder / "lecture.mp4", expected.frames, 15)


def test_a_failing_chapter_is_named_with_its_file_and_line(desk):
    desk.edit("tiny/second.py", "            pass", "            print('noise'); self.play(1 / 0)")
    done = desk.run()
    assert done.returncode == 1
    assert "Chapter 'second' failed. ZeroDivisionError" in done.stderr
    assert f"{desk.lecture / 'second.py'}, line 12" in done.stderr
    assert "Traceback" not in done.stderr
