"""Whether this process has time to spare for work that it could do more cheaply."""

from time import perf_counter, process_time

_BUSY_SHARE = 1 / 3
"""Of one core."""
_WINDOW_SECONDS = 0.5


class ProcessorLoad:
    def __init__(self) -> None:
        self._since = perf_counter(), process_time()
        self._was_light = True

    def is_light(self) -> bool:
        """Judged by the latest stretch of half a second or more."""
        now = perf_counter()
        if (passed := now - self._since[0]) >= _WINDOW_SECONDS:
            used = process_time()
            self._was_light = used - self._since[1] < _BUSY_SHARE * passed
            self._since = now, used
        return self._was_light
