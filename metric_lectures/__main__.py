"""The `metric-lectures` program. It imports nothing before Ctrl-C can be caught."""


def main() -> None:
    try:
        import atexit
        import gc

        atexit.register(gc.freeze)  # Else Python searches all of pandas and SciPy for garbage as it exits.

        from metric_lectures import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
