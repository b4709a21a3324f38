"""What makes the art, sounds, fitted tables and screenshots; the benchmarks."""

import os

# As in the game itself: a pool of BLAS threads makes the solver many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
