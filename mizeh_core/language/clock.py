"""Wall-clock times as the whole seconds that the record stores."""

from datetime import datetime, timedelta

MINUTE, HOUR, DAY = 60, 3600, 86_400
_EPOCH = datetime(1970, 1, 1)
_SECOND = timedelta(seconds=1)


def to_seconds(time: datetime) -> int:
    return (time - _EPOCH) // _SECOND


def to_time(seconds: int) -> datetime:
    return _EPOCH + timedelta(seconds=seconds)


def to_iso(seconds: int) -> str:
    return to_time(seconds).isoformat()


def from_iso(time: str) -> int:
    return to_seconds(datetime.fromisoformat(time))
