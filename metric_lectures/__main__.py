"""The `metric-lectures` program. It imports nothing before Ctrl-C can be caught."""


def main() -> None:
    try:
        import atexit
        import gc
        import os

        from metric_lectures.support.threads import ONE_THREAD

        os.environ.update(ONE_THREAD | os.environ)
        atexit.register(gc.freeze)  # Else Python searches all of pandas and SciPy for garbage as it exits.

        from metric_lectures import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
