"""Ask your own WhatsApp chats and documents a question, in Hebrew or English."""

from typing import TYPE_CHECKING, Any

from mizeh_core.errors import MizehError

if TYPE_CHECKING:
    from mizeh.assistant import Assistant

__all__ = ["Assistant", "MizehError"]


def __getattr__(name: str) -> Any:
    # Every command imports this package, and `mizeh --help` needs none of the core.
    if name == "Assistant":
        from mizeh.assistant import Assistant

        return Assistant
    raise AttributeError(f"module 'mizeh' has no attribute {name!r}")
