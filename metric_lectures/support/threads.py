"""The environment that holds NumPy's linear algebra to one thread, if it is set before NumPy is imported.

Our sums are too short to gain from more. The spare threads spin while they wait, on cores that workers need.
"""

ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
