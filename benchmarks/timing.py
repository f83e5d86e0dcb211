from statistics import median
from time import perf_counter


def milliseconds(work):
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def typical(work, times=9):
    return median(milliseconds(work) for _ in range(times))
